#include "editor/formats/maps/tiled_builder.h"
#include "editor/formats/readers.h"
#include "support/literals.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace brick::editor::formats {
namespace {

class TmxReader {
public:
    explicit TmxReader(Source& source) : source_(source), xml_(source.text().trimmed()) {
        xml_.setNamespaceProcessing(false);
    }

    TileMap read() {
        xml_.readNextStartElement();
        checkXml();
        if (xml_.name() == u"tileset")
            refuse(Formats::tr("this is a Tiled tileset; import the map that uses it"));
        if (xml_.name() != u"map")
            refuse(Formats::tr("this XML file is not a Tiled map"));
        TiledBuilder map(source_, {size(),
                                   {number("tilewidth"), number("tileheight")},
                                   number("infinite") != 0,
                                   text("orientation")});
        readGroup(map, true, 0);
        checkXml();
        return map.finish();
    }

private:
    QString text(const char* name) const { return xml_.attributes().value(QLatin1String(name)).toString(); }
    int number(const char* name) const { return text(name).toInt(); }
    QSize size() const { return {number("width"), number("height")}; }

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

    void readGroup(TiledBuilder& map, bool isGroupVisible, int depth) {
        checkLimit(depth, TiledBuilder::kMaxDepth, Formats::tr("nested groups"));
        while (xml_.readNextStartElement()) {
            const bool isVisible = isGroupVisible && text("visible") != u"0" && text("visible") != u"false";
            if (xml_.name() == u"group" || xml_.name() == u"objectgroup")
                readGroup(map, isVisible, depth + 1);
            else if (xml_.name() == u"layer")
                readLayer(map, isVisible);
            else if (xml_.name() == u"object")
                readObject(map);
            else if (xml_.name() == u"imagelayer")
                skipImageLayer(map);
            else
                skipElement();
        }
    }

    void readLayer(TiledBuilder& map, bool isVisible) {
        map.addLayer(text("name"), isVisible);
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

    void readObject(TiledBuilder& map) {
        const QString name = text("name");
        const QPointF position(text("x").toDouble(), text("y").toDouble());
        QString heading;
        skipElement([&] {
            if (text("name") == u"heading")
                heading = text("value");
        });
        map.addObject(name, position, heading);
    }

    Source& source_;
    QXmlStreamReader xml_;
    QString encoding_;
    QString compression_;
};

} // namespace

bool isTmx(Source& source) {
    const QStringView text = QStringView(source.text()).trimmed();
    return text.startsWith(u"<?xml") || (text.startsWith(u'<') && text.contains(u"<map"));
}

Content readTmx(Source& source) {
    // Tiled writes neither. A few declarations can expand to gigabytes, and Qt compares each of an element's
    // attributes with every other.
    static const QRegularExpression costly(
        u"<!ENTITY|<!ATTLIST|<(?!!)(?:[^<>\"']*+(?:\"[^\"<]*+\"|'[^'<]*+')){100}"_s);
    if (const qsizetype at = source.text().indexOf(costly); at >= 0)
        refuse(Formats::tr("this XML file is not a Tiled map"), placeInText(source.text(), at));
    return TmxReader(source).read();
}

} // namespace brick::editor::formats
