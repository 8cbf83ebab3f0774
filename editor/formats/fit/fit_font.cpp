#include "core/pack/builtin.h"
#include "editor/formats/fit/dot_picture.h"
#include "editor/formats/fit/fitters.h"
#include "editor/formats/fit/glyph_finder.h"
#include "pack/compile_pack.h"
#include "pack/font_art.h"

namespace brick::editor::formats {
namespace {

QString charactersFrom(char16_t first, char16_t last) {
    QString characters;
    while (first <= last)
        characters += QChar(first++);
    return characters;
}

/// The orders that font sheets usually have.
QStringList usualCharacters() {
    const QString digits = charactersFrom(u'0', u'9');
    const QString capitals = charactersFrom(u'A', u'Z');
    const QString letters = capitals + capitals.toLower();
    return {charactersFrom(u' ', u'~'),
            charactersFrom(u'!', u'~'),
            charactersFrom(u' ', u'_'),
            letters + digits,
            letters,
            capitals + digits,
            capitals,
            digits};
}

QString cleanCharacters(const QString& typed) {
    QString characters = typed.normalized(QString::NormalizationForm_C);
    characters.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (characters.trimmed().isEmpty())
        refuse(Formats::tr("name the characters that the picture shows, in reading order"));
    checkLimit(characters.size(), kMaxFrames, Formats::tr("characters"));
    for (const QChar character : std::as_const(characters)) {
        if (character.isSurrogate() || character == QChar::ReplacementCharacter)
            refuse(Formats::tr("a font cannot hold characters beyond U+FFFF, such as emoji"));
        if (!character.isSpace() && characters.count(character) > 1)
            refuse(Formats::tr("the character '%1' is named twice").arg(character));
    }
    return characters;
}

/// The frames of an animation are its glyphs, and go side by side.
Picture sheetOfFrames(const DotPicture& dots, Choices& choices) {
    constexpr qint64 kLargestSheet = 1024 * 1024;
    checkLimit(qint64(dots.size.width()) * dots.size.height(), kLargestSheet,
               Formats::tr("dots in a font's picture"));

    const int count = int(
        std::min<qint64>(dots.drawing.frames.size(), kLargestSheet / dots.size.width() / dots.size.height()));
    Picture sheet(dots.size.width() * count, dots.size.height());
    for (int index = 0; index < count; ++index) {
        const Picture frame = dots.render(index, dots.size);
        for (int y = 0; y < frame.height(); ++y)
            for (int x = 0; x < frame.width(); ++x)
                sheet.set({index * frame.width() + x, y}, frame.at({x, y}));
    }
    if (count > 1 && !choices.frameSize)
        choices.frameSize = dots.size;
    return sheet;
}

/// Ink on paper alone. On a dark ground the letters are the light part.
Picture lettersOf(Picture sheet, bool isInverted) {
    const bool isMostlyDark = 2 * std::ranges::count_if(sheet.pixels(), isDark) > sheet.pixels().size();
    // Bold letters can outweigh their ground, but a ground shows as whole rows or columns.
    const auto hasPlainColumn = [&](bool ofDark) {
        for (int x = 0; x < sheet.width(); ++x) {
            int y = 0;
            while (y < sheet.height() && isDark(sheet.at({x, y})) == ofDark)
                ++y;
            if (y == sheet.height())
                return true;
        }
        return false;
    };
    const bool isGroundDark =
        hasPlainColumn(true) == hasPlainColumn(false) ? isMostlyDark : hasPlainColumn(true);
    const bool swaps = !sheet.pixels().contains(Pixel::Clear) && isGroundDark != isInverted;
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x)
            sheet.set({x, y}, isDark(sheet.at({x, y})) != swaps ? Pixel::Ink : Pixel::Paper);
    return sheet;
}

Picture partOf(const Picture& sheet, Rect area) {
    if (area.width > Canvas::kWidth || area.height > Canvas::kHeight)
        refuse(Formats::tr("a glyph would be larger than the screen"));
    Picture part(area.width, area.height);
    for (int y = 0; y < area.height; ++y)
        for (int x = 0; x < area.width; ++x)
            part.set({x, y}, sheet.at({area.x + x, area.y + y}));
    return part;
}

FoundGlyphs findGlyphs(const GlyphFinder& finder, const QString& characters, const Choices& choices,
                       bool allowsTouching) {
    if (choices.frameSize)
        return finder.inGrid({*choices.frameSize, choices.spacing.value_or(0), choices.margin.value_or(0)},
                             characters);
    if (const auto grid = finder.findGrid(characters, false))
        return finder.inGrid(*grid, characters);
    FoundGlyphs glyphs = finder.betweenGaps(characters);
    const auto grid = glyphs.isEmpty() && allowsTouching ? finder.findGrid(characters, true) : std::nullopt;
    return grid ? finder.inGrid(*grid, characters) : glyphs;
}

/// Each glyph is as wide as its ink.
GlyphSet glyphsByInk(const Picture& sheet, const QStringList& proposals, Fitted& fitted) {
    Choices& choices = fitted.choices;
    const GlyphFinder finder(sheet);
    const bool areNamed = choices.characters.has_value();
    FoundGlyphs found;
    for (const QString& characters :
         areNamed ? QStringList(cleanCharacters(*choices.characters)) : proposals) {
        found = findGlyphs(finder, characters, choices, areNamed);
        if (found.isEmpty())
            continue;
        if (!areNamed)
            fitted.remarks +=
                Formats::tr("The characters were not named, and were taken to be: %1").arg(characters);
        chosenOr(choices.characters, [&] { return characters; });
        break;
    }
    if (found.isEmpty() && !areNamed)
        refuse(Formats::tr("name the characters that the picture shows, in reading order"));
    if (found.isEmpty() && choices.frameSize)
        refuse(Formats::tr("a grid of this frame size has no glyph for some of the characters"));
    if (found.isEmpty())
        refuse(Formats::tr("%1 characters are named, but %2 shapes stand apart in the picture; mend the "
                           "characters, or give the frame size of its grid")
                   .arg(QString(*choices.characters).remove(u' ').size())
                   .arg(finder.countShapes()));

    GlyphSet glyphs;
    int widths = 0;
    qsizetype takenInk = 0;
    for (const auto& [character, ink, baseline] : std::as_const(found)) {
        takenInk += glyphs.insert(character, {partOf(sheet, ink), baseline - ink.y})
                        ->picture.pixels()
                        .count(Pixel::Ink);
        fitted.cuts += {ink.x, ink.y, ink.width, ink.height};
        widths += ink.width;
    }
    if (takenInk < sheet.pixels().count(Pixel::Ink))
        fitted.remarks += Formats::tr("Glyphs for which no character is named were left out.");
    glyphs.insert(u' ', {Picture(std::max(widths / int(found.size()) / 2, 1), 1, Pixel::Paper), 1});
    addOtherCase(glyphs);
    return glyphs;
}

/// The frames of a font that was exported here come back as they are, with their widths.
GlyphSet exportedGlyphs(const Picture& sheet, const QList<Rect>& cells, Fitted& fitted) {
    SpriteArt font{.characters = cleanCharacters(*fitted.choices.characters)};
    for (const Rect cell : cells) {
        font.frames += partOf(sheet, cell);
        fitted.cuts += {cell.x, cell.y, cell.width, cell.height};
    }
    return glyphsOf(font);
}

} // namespace

SpriteArt fontFrom(const DotPicture& dots, Fitted& fitted) {
    Choices& choices = fitted.choices;
    const Picture sheet = sheetOfFrames(dots, choices);
    const std::optional<QSize> exportedFrame = dots.statedFrameSize();
    const auto* old = replacedContent<SpriteArt>(fitted);
    const QList<Rect> cells =
        exportedFrame && !choices.frameSize ? glyphCells({*exportedFrame}, sheet) : QList<Rect>();
    if (!choices.characters && old != nullptr && old->characters.size() == cells.size())
        choices.characters = old->characters;
    const bool isExported = choices.characters && cleanCharacters(*choices.characters).size() == cells.size();
    const GlyphSet glyphs =
        isExported
            ? exportedGlyphs(sheet, cells, fitted)
            : glyphsByInk(lettersOf(sheet, choices.invert),
                          (old != nullptr ? QStringList(old->characters) : QStringList()) + usualCharacters(),
                          fitted);

    for (QRect& cut : fitted.cuts)
        cut = dots.pixelsOf(cut);

    const Pack& builtin = builtinPack();
    SpriteArt font = completedFont(completedFont(fontOf(glyphs, choices.role), fitted.pack), builtin);
    if (const qsizetype borrowed = font.frames.size() - glyphs.size(); borrowed > 0)
        fitted.remarks +=
            Formats::tr("Characters that the phone needs, taken from its earlier font: %1.").arg(borrowed);
    const int usualHeight = openBuiltinPack().font(choices.role).height();
    if (const int height = font.frames.first().height(); height > Canvas::kHeight)
        refuse(Formats::tr("a glyph would be larger than the screen"));
    else if (!isSpare(choices.role) && height > usualHeight)
        fitted.remarks += Formats::tr("It is %1 dots tall, and the phone's screens leave room for %2.")
                              .arg(height)
                              .arg(usualHeight);
    return font;
}

} // namespace brick::editor::formats
