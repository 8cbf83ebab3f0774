#pragma once

// What another program's file holds, before it is fitted to a pack.

#include "editor/formats/common/packed_bits.h"
#include "pack/asset_id.h"

#include <QBitArray>
#include <QImage>
#include <QMap>
#include <QStringList>

#include <functional>
#include <variant>

namespace brick::editor::formats {

struct PictureLayer {
    QString name;
    bool isVisible = true;
};

/// A named run of frames.
struct FrameTag {
    QString name;
    /// In the order in which they play, from 0.
    QList<int> frames;
};

struct ParsedFile;

/// A picture or an animation.
struct Drawing {
    /// The lightness that stands for a transparent dot.
    static constexpr uchar kClear = 1;

    /// Grayscale8 and all of one size: a quarter of the memory of colour, which the LCD cannot show.
    QList<QImage> frames;
    /// The first frame as ARGB32, with the file's text keys.
    QImage firstImage;
    /// Black is ink and white is paper, even where the picture has only one of them.
    bool hasExactInk = false;
    /// In milliseconds, for each frame; empty if the format has none.
    QList<int> frameTimes;
    /// Some pixels were not quite transparent, but too faint to keep.
    bool hasFaintPixels = false;
    /// For a file of C arrays: all of them, so that they can be unpacked in another order.
    std::optional<PackedPictures> packed;

    /// Aseprite's, without the groups.
    QList<PictureLayer> layers;
    QList<FrameTag> tags;
    /// Reads the file again with these layers alone, and with these frames unless there are none.
    std::function<ParsedFile(const QList<int>& layers, const QList<int>& frames)> readPart;

    void addFrame(QImage image);
};

/// A Drawing for each size of picture, with the name of its first array. `order` goes before the proposed
/// one.
QList<Asset<Drawing>> unpackDrawings(const PackedPictures& packed, BitOrder order);

/// The least alpha that counts as opaque in an ARGB32 image: half that of its most opaque pixel.
int leastOpaqueAlpha(const QImage& image);

constexpr Colour toColour(QRgb rgb) {
    return {uchar(qRed(rgb)), uchar(qGreen(rgb)), uchar(qBlue(rgb))};
}

/// From 0 for black to 255 for white.
constexpr int lightnessOf(Colour colour) {
    return (299 * colour.red + 587 * colour.green + 114 * colour.blue + 500) / 1000;
}

/// `pixel` must not be Clear.
constexpr int lightnessOf(Pixel pixel) {
    return 255 - int(pixel) * 255 / int(Pixel::Ink);
}

/// The text keys of our own PNG files: pixels to a dot, "width height" of a strip's frames, and a maze's
/// "x y direction".
inline constexpr QLatin1String kScaleKey("Scale");
inline constexpr QLatin1String kFrameKey("Frame");
inline constexpr QLatin1String kStartKey("Start");

struct Swatch {
    Colour colour;
    QString name;
    bool isTransparent = false;
};
using Swatches = QList<Swatch>;

/// "#rrggbb".
QString hexOf(Colour colour);

/// The colours that our own GIMP palettes name, and so can give back.
inline constexpr auto kSwatchRoles = std::to_array<std::pair<QLatin1String, Colour Palette::*>>({
    {QLatin1String("Ink"), &Palette::ink},
    {QLatin1String("Paper"), &Palette::paper},
    {QLatin1String("Gap"), &Palette::gap},
    {QLatin1String("Backlight"), &Palette::backlight},
    {QLatin1String("Food"), &Palette::accent},
    {QLatin1String("Bonus"), &Palette::secondAccent},
    {QLatin1String("Head"), &Palette::gradientStart},
    {QLatin1String("Tail"), &Palette::gradientEnd},
});
/// This many of them serve a monochrome palette.
inline constexpr int kMonochromeRoles = 4;

struct TimedNote {
    /// A MIDI number; none for a rest.
    std::optional<int> pitch;
    double ms = 0;
};

struct Song {
    QString name;
    /// Beats a minute at the start.
    double tempo = 120;
    QList<TimedNote> notes;
    /// The silence between the last note and the end of a MIDI file.
    double endSilenceMs = 0;
    /// What was lost in making one voice of it.
    QStringList remarks;
};

struct SongList {
    /// Never empty.
    QList<Song> songs;
    /// Set when the songs are the tracks of one piece, to the track that seems to hold the melody.
    std::optional<int> melody;
};

/// A rectangle of cells, in reading order.
struct Grid {
    QRect bounds;
    QBitArray cells;

    Grid() = default;
    explicit Grid(QRect area) : bounds(area), cells(qsizetype(area.width()) * area.height()) {}

    bool at(QPoint cell) const { return bounds.contains(cell) && cells.testBit(indexOf(cell)); }
    void set(QPoint cell) { cells.setBit(indexOf(cell)); }
    qsizetype count() const { return cells.count(true); }

    template <class Visit>
    void forEach(Visit&& visit) const {
        for (qsizetype index = 0; index < cells.size(); ++index)
            if (cells.testBit(index))
                visit(bounds.topLeft() + QPoint(int(index % bounds.width()), int(index / bounds.width())));
    }

    qsizetype indexOf(QPoint cell) const {
        return qsizetype(cell.y() - bounds.y()) * bounds.width() + cell.x() - bounds.x();
    }
};

struct TileLayer {
    QString name;
    bool isVisible = true;
    QList<Grid> chunks;
    /// Its opacity, or its group's, is zero.
    bool isTransparent = false;
    /// LDtk's rules drew it from another layer. They put plants and shadows on free cells too.
    bool isDrawnByRules = false;
    /// How many cells away from its stored place it is drawn.
    QPoint offset;
    /// For a layer that covers the map with several kinds of tile: the one that seems to be the floor, and
    /// the chunks without it.
    std::optional<quint32> floorTile;
    QList<Grid> chunksWithoutFloor;
    /// How many of its cells are also in the map's `tiles`.
    qint64 gameTileCount = 0;
    /// For each chunk, its tiles' numbers with Tiled's bits for flips; none in a file that has only walls, or
    /// that is far too large for a game's map.
    QList<QList<quint32>> tileNumbers;
};

struct Start {
    QPoint cell;
    Direction heading = Direction::Right;
};

/// The bits of a tile's number that flip it. It is first mirrored in its diagonal.
inline constexpr quint32 kFlipsX = 0x8000'0000;
inline constexpr quint32 kFlipsY = 0x4000'0000;
inline constexpr quint32 kFlipsDiagonally = 0x2000'0000;
inline constexpr quint32 kTileIdBits = 0x0fff'ffff;

/// Paths are from the folder of the file that has them.
struct Tileset {
    quint32 firstTile = 1;
    /// Of a file that holds the rest.
    QString source;
    QString picture;
    QSize tileSize;
    int margin = 0;
    int spacing = 0;
    /// By a tile's place in the set, from 0.
    QMap<quint32, std::uint8_t> flags;
    /// Null for a map that was pasted. A maze never calls it.
    std::function<std::optional<Drawing>()> readPicture;

    /// Takes the properties "solid" and "flag1" to "flag8".
    void addProperty(quint32 tile, const QString& name, const QString& value);
};

struct NamedCell {
    QString name;
    QPoint cell;
};

/// What a reader says of objects, which only a game's map can keep.
QString objectsLeftOutRemark();

QList<int> visibleAmong(const auto& layers) {
    QList<int> visible;
    for (int index = 0; index < layers.size(); ++index)
        if (layers[index].isVisible)
            visible += index;
    return visible;
}

struct TileMap {
    /// None for an infinite map.
    std::optional<QSize> size;
    QList<TileLayer> layers;
    std::optional<Start> start;
    /// Food, keys, portals and the like. They take the place of any wall in their cells.
    QList<std::pair<QPoint, Tile>> tiles;

    // For a game's map.
    QSize tileSize;
    QList<Tileset> tilesets;
    QList<NamedCell> objects;
    /// LDtk's. This map is the first level, and it holds the others.
    QString levelName;
    QList<TileMap> laterLevels;

    QList<int> visibleLayers() const { return visibleAmong(layers); }
    /// The rectangle round every tile of these layers.
    QRect extentOf(const QList<int>& chosen) const;
    /// These layers laid over one another. An infinite map is cropped to their tiles.
    Grid merged(const QList<int>& chosen) const;
};

/// In order of kind.
QList<AssetId> allAssets(const Pack& pack);

using FileContent = std::variant<Drawing, Swatches, SongList, TileMap, Pack>;

struct ParsedFile {
    FileContent content;
    /// The key of its Format.
    QString format;
    /// A name for what is made of it; may be empty.
    QString name;
    /// What the reader left out or had to guess, as sentences.
    QStringList remarks;
    /// The file's path, then those of the masks and tilesets that count for it, whether or not they exist.
    QStringList files;
};

} // namespace brick::editor::formats
