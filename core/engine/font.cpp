#include "core/engine/font.h"

#include <bit>

namespace brick {
namespace {

int findGlyph(std::span<const Glyph> glyphs, char32_t character) {
    // Most fonts start with all of ASCII, and the handheld feels a search for every letter of a page.
    if (const std::size_t guess = character - U' ';
        guess < glyphs.size() && glyphs[guess].character == character)
        return int(guess);
    const auto found = std::ranges::lower_bound(glyphs, character, {},
                                                [](const Glyph& glyph) { return char32_t(glyph.character); });
    return found != glyphs.end() && found->character == character ? int(found - glyphs.begin()) : -1;
}

} // namespace

char32_t takeCharacter(std::string_view& text) {
    const auto lead = std::uint8_t(text.front());
    text.remove_prefix(1);
    if (lead < 0x80)
        return lead;
    const int leadingOnes = std::countl_one(lead);
    char32_t character = lead & (0x7f >> leadingOnes);
    for (int i = 1; i < leadingOnes && !text.empty() && (text.front() & 0xc0) == 0x80; ++i) {
        character = character << 6 | (text.front() & 0x3f);
        text.remove_prefix(1);
    }
    return character;
}

bool Font::has(char32_t character) const {
    return findGlyph(glyphs, character) >= 0;
}

int Font::frameOf(char32_t character) const {
    const int frame = findGlyph(glyphs, character);
    return frame >= 0 ? frame : std::max(findGlyph(glyphs, U'?'), 0);
}

int Font::measure(std::string_view text) const {
    int width = 0;
    while (!text.empty())
        width += glyphs[frameOf(takeCharacter(text))].width + 1;
    return std::max(width - 1, 0);
}

std::string_view Font::takeLine(std::string_view& text, int width) const {
    const auto cut = [&text](std::size_t length, std::size_t separator) {
        const std::string_view line(text.data(), length);
        text.remove_prefix(length + separator);
        return line;
    };
    std::size_t lastSpace = 0;
    int used = -1;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        const char32_t character = takeCharacter(rest);
        if (character == U'\n')
            return cut(offset, 1);
        if (character == U' ')
            lastSpace = offset;
        used += glyphs[frameOf(character)].width + 1;
        if (used > width && offset > 0)
            return lastSpace > 0 ? cut(lastSpace, 1) : cut(offset, 0);
    }
    return cut(text.size(), 0);
}

int Font::countLines(std::string_view text, int width) const {
    int lines = 0;
    for (; !text.empty(); ++lines)
        takeLine(text, width);
    return lines;
}

} // namespace brick
