#pragma once

// Mazes, rules, palettes and personalities as bytes, for images and saved games.

#include "core/pack/fields.h"
#include "core/pack/maze.h"
#include "core/storage/tags.h"

namespace brick {
namespace detail {

/// A visitor that passes either the first release's fields through a ByteReader or ByteWriter, or the added
/// ones through a TagReader or TagWriter.
template <class Archive>
struct FieldTransfer {
    static constexpr bool kIsTagged = std::same_as<Archive, TagReader> || std::same_as<Archive, TagWriter>;

    template <class Key>
    void number(Key key, auto& value, int lowest, int highest) {
        if constexpr (kIsTagged == std::same_as<Key, AddedField>) {
            pass(key, value);
            isInRange = isInRange && int(value) >= lowest && int(value) <= highest;
        }
    }
    void choice(auto key, auto& value, ChoiceNames names) { number(key, value, 0, int(names.size()) - 1); }
    void colour(const char* key, auto& value) {
        for (auto* channel : {&value.red, &value.green, &value.blue})
            number(key, *channel, 0, 255);
    }

    void colour(AddedField field, auto& value) {
        if constexpr (std::same_as<Archive, TagReader>)
            value = {};
        if constexpr (kIsTagged)
            if (std::same_as<Archive, TagReader> || value != Colour())
                archive(field.tag, value.red, value.green, value.blue);
    }

    void pass(const char* /*key*/, auto& value) { archive(value); }
    template <class Value>
    void pass(AddedField field, Value& value) {
        if constexpr (std::same_as<Archive, TagReader>)
            value = Value(field.absent);
        else if (int(value) == field.absent)
            return;
        archive(field.tag, value);
    }

    Archive& archive;
    bool isInRange = true;
};

template <class Archive, class Content>
bool transferFields(Archive& archive, Content& content) {
    if constexpr (MaybeConst<Content, Maze> && !FieldTransfer<Archive>::kIsTagged) {
        archive(content.start.index, content.heading);
        for (auto& word : content.walls.words)
            archive(word);
        return content.walls.words.back() >> kCellCount % 32 == 0 && content.start.index < kCellCount &&
               content.heading <= Direction::Up;
    } else if constexpr (MaybeConst<Content, Maze>) {
        constexpr std::uint8_t kTilesTag = 1;
        if (std::same_as<Archive, TagReader> || content.hasTiles())
            archive.block(kTilesTag, [&](auto& field) {
                for (auto& byte : content.tiles.bytes)
                    field(byte);
            });
        return true;
    } else {
        FieldTransfer<Archive> fields{archive};
        visitFields(content, fields);
        return fields.isInRange;
    }
}

} // namespace detail

/// False if it did not fit, or a value is out of range.
bool transfer(ByteWriter& writer, const auto& content) {
    TagWriter added(writer);
    return detail::transferFields(writer, content) && detail::transferFields(added, content) && writer.isOk();
}

/// Reads all that is left. False if that is too little, out of range, or has a field from a newer version.
bool transfer(ByteReader& reader, auto& content) {
    if (!detail::transferFields(reader, content) || !reader.isOk())
        return false;
    TagReader added(reader.rest());
    return detail::transferFields(added, content) && added.isOk() && !added.hasUnknownFields();
}

} // namespace brick
