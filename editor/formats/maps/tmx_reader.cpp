#include "editor/formats/maps/map_formats.h"
#include "editor/formats/maps/tiled_builder.h"
#include "support/literals.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace brick::editor::formats {
namespace {

class TmxReader {
public:
    explicit TmxReader(InputFile& input) : input_(input), xml_(input.text().trimmed()) {
        xml_.setNamespaceProcessing(false);
    }

    TileMap read() {
        xml_.readNextStartElement();
        checkXml();
        if (xml_.name() == u"tileset")
            refuse(Formats::tr("this is a Tiled tileset; import the map that uses it"));
        if (xml_.name() != u"map")
            refuse(Formats::tr("this XML file is not a Tiled map"));
        TiledBuilder map(input_, {size(),
                                  {number("tilewidth"), number("tileheight")},
                                  number("infinite") != 0,
                                  text("orientation")});
        readGroup(map, {}, 0);
        checkXml();
        return map.finish();
    }

    Tileset readTilesetFile() {
        xml_.readNextStartElement();
        Tileset tileset = readTileset();
        checkXml();
        return tileset;
    }

private:
    QString text(const char* name) const { return xml_.attributes().value(QLatin1String(name)).toString(); }
    int number(const char* name) const { return text(name).toInt(); }
    QSize size() const { return {number("width"), number("height")}; }

    double real(const char* name) const { return text(name).toDouble(); }

    TiledBuilder::Placement placement() const {
        return {text("visible") != u"0" && text("visible") != u"false",
                text("opacity").isEmpty() ? 1 : real("opacity"),
                {real("offsetx"), real("offsety")}};
    }

    void checkXml() const {
        if (xml_.hasError())
            refuse(xml_.errorString(),
                   Formats::tr("line %1, column %2").arg(xml_.lineNumber()).arg(xml_.columnNumber()));
    }

    /// Qt's own skipping knows no limit to the depth, and keeps some 200 bytes for each level.
    void skipElement(const std::function<void()>& visitDescendant = [] {}) {
        for (int depth = 1; depth > 0 && !xml_.atEnd();) {
            xml_.readNext();
            depth += int(xml_.isStartElement()) - int(xml_.isEndElement());
            if (depth > TiledBuilder::kMaxDepth)
                checkLimit(depth, TiledBuilder::kMaxDepth, Formats::tr("nested groups"));
            if (xml_.isStartElement())
                visitDescendant();
        }
    }

    void readGroup(TiledBuilder& map, const TiledBuilder::Placement& group, int depth) {
        checkLimit(depth, TiledBuilder::kMaxDepth, Formats::tr("nested groups"));
        while (xml_.readNextStartElement()) {
            const TiledBuilder::Placement placed = placement().within(group);
            if (const QString alignment = text("objectalignment"); xml_.name() == u"tileset")
                map.addTileset(readTileset(&map), alignment);
            else if (xml_.name() == u"group" || xml_.name() == u"objectgroup")
                readGroup(map, placed, depth + 1);
            else if (xml_.name() == u"layer")
                readLayer(map, placed);
            else if (xml_.name() == u"object")
                readObject(map, placed);
            else if (xml_.name() == u"imagelayer")
                skipImageLayer(map);
            else
                skipElement();
        }
    }

    /// Tells `map`, if there is one, the classes of the tiles.
    Tileset readTileset(TiledBuilder* map = nullptr) {
        Tileset tileset{.firstTile = text("firstgid").toUInt(),
                        .source = text("source"),
                        .tileSize = {number("tilewidth"), number("tileheight")},
                        .margin = number("margin"),
                        .spacing = number("spacing")};
        std::optional<quint32> tile;
        skipElement([&] {
            if (xml_.name() == u"tile" && map != nullptr)
                map->addTileClass(tileset.firstTile + text("id").toUInt(), text("type") + text("class"));
            if (xml_.name() == u"tile")
                tile = text("id").toUInt();
            else if (xml_.name() == u"image" && !tile)
                tileset.picture = text("source");
            else if (xml_.name() == u"property" && tile)
                tileset.addProperty(*tile, text("name"), text("value"));
        });
        return tileset;
    }

    void readLayer(TiledBuilder& map, const TiledBuilder::Placement& placed) {
        map.addLayer(text("name"), placed);
        const QSize layerSize = size();
        while (xml_.readNextStartElement()) {
            if (xml_.name() != u"data") {
                skipElement();
                continue;
            }
            encoding_ = text("encoding");
            compression_ = text("compression");
            readTiles(map, {}, layerSize, true);
        }
    }

    /// The inside of <data> or <chunk>: encoded text, <tile> elements or, in <data> alone, chunks.
    void readTiles(TiledBuilder& map, QPoint corner, QSize area, bool mayHoldChunks) {
        QString encoded;
        bool hasBegun = false;
        const auto begin = [&] {
            if (!std::exchange(hasBegun, true))
                map.addChunk(corner, area);
        };
        while (xml_.readNext() != QXmlStreamReader::EndElement) {
            checkXml();
            if (xml_.isCharacters() && !xml_.isWhitespace()) {
                encoded += xml_.text();
            } else if (xml_.isStartElement() && xml_.name() == u"chunk" && mayHoldChunks && !hasBegun) {
                readTiles(map, {number("x"), number("y")}, size(), false);
            } else if (xml_.isStartElement()) {
                begin();
                map.addTile(text("gid").toUInt());
                skipElement();
            }
        }
        if (!encoded.isEmpty()) {
            begin();
            if (encoding_ == u"csv")
                map.addCsv(encoded);
            else if (encoding_ == u"base64")
                map.addBase64(encoded, compression_);
            else
                refuse(Formats::tr("the encoding '%1' is not known").arg(excerpt(encoding_)),
                       placeOfLine(xml_.lineNumber() - 1));
        }
        if (hasBegun)
            map.endChunk();
    }

    void skipImageLayer(TiledBuilder& map) {
        map.leaveOutImageLayer(text("name"));
        skipElement();
    }

    void readObject(TiledBuilder& map, const TiledBuilder::Placement& placed) {
        TiledBuilder::Object object{.name = text("name"),
                                    .type = text("type") + text("class"),
                                    .templateFile = text("template"),
                                    .position = {real("x"), real("y")},
                                    .size = {real("width"), real("height")},
                                    .rotation = real("rotation"),
                                    .tile = text("gid").toUInt()};
        skipElement([&] { object.properties.insert(text("name").toLower(), text("value")); });
        map.addObject(object, placed);
    }

    InputFile& input_;
    QXmlStreamReader xml_;
    QString encoding_;
    QString compression_;
};

void refuseCostlyXml(InputFile& input) {
    // Tiled writes neither. A few declarations can expand to gigabytes, and Qt compares each of an element's
    // attributes with every other.
    static const QRegularExpression costly(
        u"<!ENTITY|<!ATTLIST|<(?!!)(?:[^<>\"']*+(?:\"[^\"<]*+\"|'[^'<]*+')){100}"_s);
    if (const qsizetype at = input.text().indexOf(costly); at >= 0)
        refuse(Formats::tr("this XML file is not a Tiled map"), placeInText(input.text(), at));
}

} // namespace

bool isTmx(InputFile& input) {
    const QStringView text = QStringView(input.text()).trimmed();
    return text.startsWith(u"<?xml") || (text.startsWith(u'<') && text.contains(u"<map"));
}

FileContent readTmx(InputFile& input) {
    refuseCostlyXml(input);
    return TmxReader(input).read();
}

Tileset readTsx(InputFile& input) {
    refuseCostlyXml(input);
    return TmxReader(input).readTilesetFile();
}

} // namespace brick::editor::formats
