#pragma once

#include "core/storage/record.h"

#include <optional>
#include <string_view>

namespace brick::script {

/// What a game keeps between plays: a few named values. They are small enough to be part of a replay's start.
class SavedData {
public:
    static constexpr std::size_t kRoom = TagWriter::kLargestField;

    /// The values are stored: only append.
    enum class Type : std::uint8_t { Boolean, Integer, Float, Text };

    struct Value {
        Type type;
        std::string_view bytes;
    };

    /// Valid until the next change.
    std::optional<Value> find(std::string_view name) const;
    /// No value removes it. False, with no change, if there is no room.
    bool set(std::string_view name, std::optional<Value> value);

    void write(TagWriter& fields, std::uint8_t tag) const;
    void read(TagReader& fields, std::uint8_t tag);

    friend bool operator==(const SavedData&, const SavedData&) = default;

private:
    /// Each entry is the size of its name, its type, the size of its value, and then the name and the value.
    static constexpr std::size_t kEntryHeader = 3;

    /// Calls `visit(name, value)` for each entry that is whole.
    void forEachEntry(auto visit) const;
    bool append(std::string_view name, Value value);

    std::array<char, kRoom> bytes_{};
    std::size_t size_ = 0;
};

/// Highest first, and zero where there is none.
using TopScores = std::array<std::int32_t, 5>;

} // namespace brick::script
