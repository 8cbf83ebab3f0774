#pragma once

#include "core/engine/sprite.h"

#include <span>
#include <string_view>

namespace brick {

/// Takes one character off the front of UTF-8 `text`, which must not be empty.
char32_t takeCharacter(std::string_view& text);

struct Glyph {
    char16_t character;
    std::uint16_t width;
};

/// A sprite with one frame for each glyph. Glyphs are sorted by character and stand one dot apart.
struct Font {
    Sprite sprite;
    std::span<const Glyph> glyphs;

    int height() const { return sprite.height; }
    bool has(char32_t character) const;

    /// The frame that shows `character`: its own, else the question mark's, else the first.
    int frameOf(char32_t character) const;

    int measure(std::string_view text) const;

    /// Takes the first line off `text`, breaking at a newline, else at the last space that lets it fit
    /// `width`, else inside the word.
    std::string_view takeLine(std::string_view& text, int width) const;

    int countLines(std::string_view text, int width) const;
};

} // namespace brick
