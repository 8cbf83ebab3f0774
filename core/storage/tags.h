#pragma once

// Tagged fields, so that a stored format can grow. A field is a tag, a size and that many bytes. One that is
// absent keeps its default, and a tag is never used again for anything else. The reader and the writer are
// called alike, so one function template describes a record for both.

#include "core/engine/bytes.h"

#include <algorithm>
#include <array>

namespace brick {

class TagWriter {
public:
    static constexpr std::size_t kLargestField = 255;

    explicit TagWriter(ByteWriter& writer) : writer_(writer) {}

    /// Tags start at 1.
    void operator()(std::uint8_t tag, const auto&... values) {
        writer_(tag, std::uint8_t((sizeof values + ...)), values...);
    }

    /// A field of any size, which `write(ByteWriter&)` fills.
    void block(std::uint8_t tag, auto write) {
        std::array<std::uint8_t, kLargestField> buffer{};
        ByteWriter field(buffer);
        write(field);
        writer_(tag, std::uint8_t(field.written().size()));
        writer_.append(field);
    }

private:
    ByteWriter& writer_;
};

class TagReader {
public:
    /// A zero, such as padding, ends the fields.
    explicit TagReader(ByteSpan bytes) : bytes_(bytes) {
        for (; !bytes.empty() && bytes[0] != 0 && isOk_; ++unread_) {
            isOk_ = bytes.size() >= 2 && bytes.size() - 2 >= bytes[1];
            bytes = isOk_ ? bytes.subspan(2 + bytes[1]) : ByteSpan();
        }
        bytes_ = bytes_.first(isOk_ ? bytes_.size() - bytes.size() : 0);
    }

    void operator()(std::uint8_t tag, auto&... values) {
        block(tag, [&](ByteReader& field) { field(values...); });
    }

    /// Calls `read(ByteReader&)` if the field is there.
    void block(std::uint8_t tag, auto read) {
        for (ByteSpan rest = bytes_; !rest.empty(); rest = rest.subspan(2 + rest[1])) {
            if (rest[0] == tag) {
                ByteReader field(rest.subspan(2, rest[1]));
                read(field);
                isOk_ = isOk_ && field.isOk();
                --unread_;
                return;
            }
        }
    }

    /// False if a field was cut short.
    bool isOk() const { return isOk_; }
    /// Whether there are fields that nothing asked for, which a newer version must have written.
    bool hasUnknownFields() const { return unread_ > 0; }

private:
    ByteSpan bytes_;
    int unread_ = 0;
    bool isOk_ = true;
};

} // namespace brick
