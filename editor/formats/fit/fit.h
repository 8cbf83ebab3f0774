#pragma once

// Turns what a parsed file holds into assets of a pack. The window and the command line both come here.

#include "editor/formats/common/parsed_file.h"
#include "pack/asset_id.h"
#include "support/result.h"

namespace brick::editor::formats {

/// Greys keeps seven of them, which the phone dithers as it draws.
enum class Shading { Threshold, Dither, Greys };
/// What becomes of a picture that is too large.
enum class Sizing { Scale, Crop };

inline constexpr int kWidestSheetGap = 999;

/// How to fit. Whatever is unset gets the default that suits the file.
struct Choices {
    /// A picture can become a sprite, a maze or a palette.
    std::optional<AssetKind> kind;
    std::optional<QString> name;
    /// The asset whose content is replaced. It keeps its name, its place, and its role or events.
    std::optional<AssetId> replaces;

    // Pictures.
    std::optional<Shading> shading;
    /// Anything darker is ink. From 0 to 256.
    std::optional<int> threshold;
    /// Also swaps a palette's ink and paper.
    bool invert = false;
    /// How many pixels of the file, across, are one dot.
    std::optional<int> zoom;
    /// In dots. The picture is cut into frames of this size, in reading order.
    std::optional<QSize> frameSize;
    /// In dots: between the frames of a sheet, and around them all.
    std::optional<int> spacing;
    std::optional<int> margin;
    /// For C arrays.
    std::optional<BitOrder> bitOrder;
    std::optional<Sizing> sizing;
    SpriteRole role = SpriteRole::Spare;
    /// Of a font's glyphs, in reading order.
    std::optional<QString> characters;
    /// One of the Drawing's tags; without it, all frames.
    std::optional<int> tag;
    bool dropsTimes = false;

    /// Where the top left corner of a map or a cropped picture lies on the board or in the frame.
    std::optional<QPoint> offset;
    std::optional<QList<int>> layers;

    // Palettes.
    std::optional<Colour> ink;
    std::optional<Colour> paper;

    // Tunes.
    std::optional<QList<int>> songs;
    /// In semitones.
    std::optional<int> transpose;
    std::optional<int> tempo;
    TuneEvents events;

    /// From another pack.
    std::optional<QList<AssetId>> assets;
};

struct Fitted {
    /// The target with the new assets at the ends of its lists. It compiles.
    Pack pack;
    /// New or replaced. Empty only if another pack had nothing to give.
    QList<AssetId> added;
    /// All that was cropped, dropped, transposed or guessed, as sentences.
    QStringList remarks;
    /// Says that the result is blank; usually empty.
    QString warning;
    /// For a picture: the first frame of the chosen layers and tag, and the parts of it that became frames.
    QImage source;
    QList<QRect> cuts;
    /// The choices that were made, defaults included.
    Choices choices;
    /// Whether the file left nothing to ask about.
    bool needsNoDialog = false;
};

Result<Fitted> fit(const ParsedFile& parsed, const Pack& target, const Choices& choices = {});

/// Whether the file can become an asset of this kind, and so replace one.
bool canBecome(const ParsedFile& parsed, AssetKind kind);

/// The fonts' roles, or else all the others. The spare one comes first.
QList<SpriteRole> spriteRoles(bool ofFonts);

/// Each once. A photograph gives a selection.
Swatches swatchesOf(const Drawing& drawing);

/// The ink of the first frame at its full size, under the default shading.
qint64 countInk(const Drawing& drawing);

} // namespace brick::editor::formats
