#pragma once

// Mazes, rules, palettes and personalities as bytes, for images and saved games.

#include "core/engine/bytes.h"
#include "core/pack/fields.h"
#include "core/pack/maze.h"

namespace brick {
namespace detail {

template <class Archive>
struct FieldTransfer {
    Archive& archive;
    bool isInRange = true;

    void number(const char* /*key*/, auto& value, int lowest, int highest) {
        archive(value);
        isInRange = isInRange && int(value) >= lowest && int(value) <= highest;
    }
    void choice(const char* key, auto& value, ChoiceNames names) {
        number(key, value, 0, int(names.size()) - 1);
    }
    void colour(const char* /*key*/, auto& value) { archive(value.red, value.green, value.blue); }
};

} // namespace detail

/// Passes a record through a ByteReader or ByteWriter. False if it did not fit, or a value is out of range.
template <class Archive, class Record>
bool transfer(Archive& archive, Record& record) {
    if constexpr (MaybeConst<Record, CellSet>) {
        for (auto& word : record.words)
            archive(word);
        return archive.isOk() && record.words.back() >> kCellCount % 32 == 0;
    } else if constexpr (MaybeConst<Record, Maze>) {
        archive(record.start.index, record.heading);
        return transfer(archive, record.walls) && record.start.index < kCellCount &&
               record.heading <= Direction::Up;
    } else {
        detail::FieldTransfer<Archive> fields{archive};
        visitFields(record, fields);
        return archive.isOk() && fields.isInRange;
    }
}

} // namespace brick
