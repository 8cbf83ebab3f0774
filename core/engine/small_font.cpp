#include "core/engine/small_font.h"

namespace brick {
namespace {

constexpr int kGlyphRoom = 5;
constexpr int kGlyphHeight = 5;

/// Glyphs side by side, a space apart.
struct GlyphStrip {
    std::string_view characters;
    std::array<std::string_view, kGlyphHeight> rows;
};

// clang-format off
constexpr std::array kStrips = std::to_array<GlyphStrip>({
    {R"x( !"#$%&'()*+,-./01)x", {
        ".. # #.# #.# .## #.# .#. # .# #. ... ... .. ... . ..# ### .#.",
        ".. # #.# ### ##. ..# #.# # #. .# #.# .#. .. ... . ..# #.# ##.",
        ".. # ... #.# .#. .#. .#. . #. .# .#. ### .. ### . .#. #.# .#.",
        ".. . ... ### .## #.. #.# . #. .# #.# .#. .# ... . #.. #.# .#.",
        ".. # ... #.# ##. #.# .## . .# #. ... ... #. ... # #.. ### ###",
    }},
    {R"(23456789:;<=>?@ABC)", {
        "### ### #.# ### ### ### ### ### . .. ..# ... #.. ##. .#. .#. ##. .##",
        "..# ..# #.# #.. #.. ..# #.# #.# # .# .#. ### .#. ..# #.# #.# #.# #..",
        "### .## ### ### ### ..# ### ### . .. #.. ... ..# .#. ### ### ##. #..",
        "#.. ..# ..# ..# #.# .#. #.# ..# # .# .#. ### .#. ... #.. #.# #.# #..",
        "### ### ..# ### ### .#. ### ### . #. ..# ... #.. .#. .## #.# ##. .##",
    }},
    {R"(DEFGHIJKLMNOPQRSTU)", {
        "##. ### ### .## #.# ### ..# #.# #.. #...# #..# .#. ##. .#. ##. .## ### #.#",
        "#.# #.. #.. #.. #.# .#. ..# #.# #.. ##.## ##.# #.# #.# #.# #.# #.. .#. #.#",
        "#.# ##. ##. #.# ### .#. ..# ##. #.. #.#.# #.## #.# ##. #.# ##. .#. .#. #.#",
        "#.# #.. #.. #.# #.# .#. #.# #.# #.. #...# #..# #.# #.. ##. #.# ..# .#. #.#",
        "##. ### #.. .## #.# ### .#. #.# ### #...# #..# .#. #.. .## #.# ##. .#. ###",
    }},
    {R"(VWXYZ[\]^_{|}~)", {
        "#.# #...# #.# #.# ### ## #.. ## .#. ... .## # ##. ...",
        "#.# #...# #.# #.# ..# #. #.. .# #.# ... .#. # .#. ..#",
        "#.# #.#.# .#. .#. .#. #. .#. .# ... ... ##. # .## ###",
        "#.# ##.## #.# .#. #.. #. ..# .# ... ... .#. # .#. #..",
        ".#. #...# #.# .#. ### ## ..# ## ... ### .## # ##. ...",
    }},
});
// clang-format on

struct SmallFontData {
    static constexpr int kFirst = ' ';
    static constexpr int kCount = '~' - kFirst + 1;

    std::array<Glyph, kCount> glyphs{};
    /// An ink plane and an opacity plane, which are the same.
    std::array<std::uint8_t, kCount * 2 * kGlyphRoom> frames{};

    constexpr void add(int character, const GlyphStrip& strip, std::size_t left, int width) {
        glyphs[character - kFirst] = {char16_t(character), std::uint16_t(width)};
        for (int plane = 0; plane < 2; ++plane)
            for (int x = 0; x < width; ++x)
                for (int y = 0; y < kGlyphHeight; ++y)
                    frames[((character - kFirst) * 2 + plane) * kGlyphRoom + x] |=
                        int(strip.rows[y][left + x] == '#') << y;
    }
};

constexpr SmallFontData kSmallFont = [] {
    SmallFontData font;
    for (const GlyphStrip& strip : kStrips) {
        std::size_t left = 0;
        for (const char character : strip.characters) {
            const int width = int(std::min(strip.rows[0].find(' ', left), strip.rows[0].size()) - left);
            font.add(character, strip, left, width);
            if (character >= 'A' && character <= 'Z')
                font.add(character - 'A' + 'a', strip, left, width);
            if (character == '\'')
                font.add('`', strip, left, width);
            left += width + 1;
        }
    }
    return font;
}();

} // namespace

Font smallFont() {
    return {{kSmallFont.frames.data(), kGlyphRoom, kGlyphHeight, SmallFontData::kCount}, kSmallFont.glyphs};
}

} // namespace brick
