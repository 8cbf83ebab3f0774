#include "core/script/api/saved_data.h"

namespace brick::script {

void SavedData::forEachEntry(auto visit) const {
    for (std::string_view rest(bytes_.data(), size_); rest.size() >= kEntryHeader;) {
        const std::size_t nameSize = std::uint8_t(rest[0]);
        const std::size_t valueSize = std::uint8_t(rest[2]);
        if (kEntryHeader + nameSize + valueSize > rest.size())
            return;
        const char* name = rest.data() + kEntryHeader;
        visit(std::string_view(name, nameSize), Value{Type(rest[1]), {name + nameSize, valueSize}});
        rest.remove_prefix(kEntryHeader + nameSize + valueSize);
    }
}

std::optional<SavedData::Value> SavedData::find(std::string_view name) const {
    std::optional<Value> found;
    forEachEntry([&](std::string_view entry, Value value) {
        if (entry == name)
            found = value;
    });
    return found;
}

bool SavedData::set(std::string_view name, std::optional<Value> value) {
    // An entry keeps its place, so that setting the same value again is no change.
    SavedData changed;
    bool fits = !value || find(name) || changed.append(name, *value);
    forEachEntry([&](std::string_view entry, Value old) {
        if (entry != name || value)
            fits = fits && changed.append(entry, entry == name ? *value : old);
    });
    if (fits)
        *this = changed;
    return fits;
}

bool SavedData::append(std::string_view name, Value value) {
    if (size_ + kEntryHeader + name.size() + value.bytes.size() > kRoom)
        return false;
    const std::array header{char(name.size()), char(value.type), char(value.bytes.size())};
    for (const std::string_view part : {std::string_view(header.data(), header.size()), name, value.bytes})
        for (const char byte : part)
            bytes_[size_++] = byte;
    return true;
}

void SavedData::write(TagWriter& fields, std::uint8_t tag) const {
    fields.block(tag, [this](ByteWriter& field) {
        for (const char byte : std::string_view(bytes_.data(), size_))
            field(std::uint8_t(byte));
    });
}

void SavedData::read(TagReader& fields, std::uint8_t tag) {
    fields.block(tag, [this](const ByteReader& field) {
        *this = {};
        size_ = field.rest().size();
        std::ranges::copy(field.rest(), bytes_.begin());
    });
}

} // namespace brick::script
