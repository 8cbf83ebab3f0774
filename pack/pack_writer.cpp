// QJsonDocument sorts keys and puts every value on a line of its own, so the layout is made here.

#include "pack/pack_writer.h"

#include "core/pack/fields.h"
#include "pack/maze_rows.h"
#include "pack/note_names.h"
#include "pack/pack_format.h"
#include "support/bytes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace brick {
namespace {

using JsonLines = QList<QByteArray>;

/// The nesting at which an asset's members stand.
constexpr int kMemberDepth = 3;

QByteArray jsonString(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// For text that is known to need no escapes.
QByteArray plainString(const QByteArray& text) {
    return '"' + text + '"';
}

QByteArray jsonMember(const char* key, const QByteArray& value) {
    return plainString(key) + ": " + value;
}

/// One item a line, between `brackets`, for a value that starts at `depth`.
QByteArray jsonBlock(const char* brackets, const JsonLines& items, int depth) {
    if (items.isEmpty())
        return brackets;
    const QByteArray margin = '\n' + QByteArray(2 * depth, ' ');
    return brackets[0] + margin + "  " + items.join(',' + margin + "  ") + margin + brackets[1];
}

/// A member's list, with several items to a line.
QByteArray shortItemList(const JsonLines& items) {
    constexpr int kItemsInLine = 8;
    JsonLines lines;
    for (qsizetype first = 0; first < items.size(); first += kItemsInLine)
        lines += items.mid(first, kItemsInLine).join(", ");
    return jsonBlock("[]", lines, kMemberDepth);
}

QByteArray jsonColour(Colour value) {
    return plainString(QString::asprintf("#%02x%02x%02x", value.red, value.green, value.blue).toLatin1());
}

struct FieldWriter {
    JsonLines& members;

    void number(const char* key, int value, int /*lowest*/, int /*highest*/) const {
        members += jsonMember(key, QByteArray::number(value));
    }
    void choice(const char* key, auto value, ChoiceNames names) const {
        members += jsonMember(key, plainString(names[int(value)]));
    }
    void colour(const char* key, Colour value) const { members += jsonMember(key, jsonColour(value)); }

    // An added field is left out until it is used, so that older programs can read the pack.
    void number(AddedField field, int value, int lowest, int highest) const {
        if (value != field.absent)
            number(field.key, value, lowest, highest);
    }
    void colour(AddedField field, Colour value) const {
        if (value != Colour())
            colour(field.key, value);
    }
};

void addMembers(JsonLines& members, const auto& record) {
    visitFields(record, FieldWriter{members});
}

template <HasTexts Content>
void addMembers(JsonLines& members, const Content& content) {
    visitFields(content.rules, FieldWriter{members});
    Content::visitTexts(content, [&](const char* key, const QString& text) {
        if (!text.isEmpty())
            members += jsonMember(key, jsonString(text));
    });
    if constexpr (std::same_as<Content, Campaign>) {
        JsonLines names;
        for (const QString& name : content.stages)
            names += jsonString(name);
        members += jsonMember("stages", jsonBlock("[]", names, kMemberDepth));
    }
}

void addMembers(JsonLines& members, const Maze& maze) {
    JsonLines rows;
    for (const QString& row : toRows(maze))
        rows += plainString(row.toLatin1());
    members += jsonMember("rows", jsonBlock("[]", rows, kMemberDepth));
}

/// Frames stand side by side in strips, so that a row of the file is a row of the pictures.
void addMembers(JsonLines& members, const SpriteArt& art) {
    constexpr int kStripWidth = 100;
    members += jsonMember("role", plainString(infoOf(art.role).key));
    JsonLines times;
    for (const int time : art.frameTimes)
        times += QByteArray::number(time);
    if (!times.isEmpty())
        members += jsonMember("frame_ms", shortItemList(times));
    const Rect size = art.frames.first().bounds();
    const int framesInStrip = std::max(kStripWidth / (size.width + 1), 1);
    JsonLines strips;
    for (qsizetype first = 0; first < art.frames.size(); first += framesInStrip) {
        const QList<Picture> frames = art.frames.mid(first, framesInStrip);
        JsonLines rows;
        for (int y = 0; y < size.height; ++y) {
            QStringList cells;
            for (const Picture& frame : frames)
                cells += frame.row(y);
            rows += plainString(cells.join(u' ').toLatin1());
        }
        JsonLines strip;
        if (!art.characters.isEmpty())
            strip += jsonMember("characters", jsonString(art.characters.mid(first, framesInStrip)));
        strip += jsonMember("rows", jsonBlock("[]", rows, kMemberDepth + 2));
        strips += jsonBlock("{}", strip, kMemberDepth + 1);
    }
    members += jsonMember("strips", jsonBlock("[]", strips, kMemberDepth));
}

void addMembers(JsonLines& members, const Melody& melody) {
    JsonLines events;
    for (int event = 0; event < kTuneEventCount; ++event)
        if (melody.events.contains(TuneEvent(event)))
            events += plainString(kTuneEventKeys[event]);
    JsonLines notes;
    for (const Note& note : melody.notes)
        notes += plainString(pitchName(note.pitch).toLatin1() + ' ' + QByteArray::number(note.ticks));
    members += jsonMember("events", '[' + events.join(", ") + ']');
    members += jsonMember("tempo", QByteArray::number(melody.tempo));
    members += jsonMember("notes", shortItemList(notes));
}

JsonLines jsonStrings(const QStringList& texts) {
    JsonLines strings;
    for (const QString& text : texts)
        strings += jsonString(text);
    return strings;
}

void addMembers(JsonLines& members, const Script& script) {
    if (script.frameRate != Script().frameRate)
        members += jsonMember("frame_rate", QByteArray::number(script.frameRate));
    if (!script.file.isEmpty())
        members += jsonMember("file", jsonString(script.file));
    members += jsonMember("lines", jsonBlock("[]", jsonStrings(script.source.split(u'\n')), kMemberDepth));
}

void addMembers(JsonLines& members, const GameMap& map) {
    const auto oneLine = [](const JsonLines& pairs) { return '{' + pairs.join(", ") + '}'; };
    JsonLines flags;
    for (int tile = 0; tile <= MapView::kMostTiles; ++tile)
        for (int flag = 1; flag <= MapView::kFlagCount; ++flag)
            if ((map.flags[tile] >> (flag - 1) & 1) != 0)
                flags += oneLine({jsonMember("tile", QByteArray::number(tile)),
                                  jsonMember("flag", QByteArray::number(flag))});
    JsonLines objects;
    for (const MapObject& object : map.objects)
        objects += oneLine({jsonMember("name", jsonString(toQString(object.name()))),
                            jsonMember("column", QByteArray::number(object.column)),
                            jsonMember("row", QByteArray::number(object.row))});
    members += jsonMember("sprite", jsonString(map.sprite));
    members += jsonMember("rows", jsonBlock("[]", jsonStrings(toRows(map)), kMemberDepth));
    members += jsonMember("flags", jsonBlock("[]", flags, kMemberDepth));
    members += jsonMember("objects", jsonBlock("[]", objects, kMemberDepth));
}

void addMembers(JsonLines& members, const EditorData& data) {
    JsonLines swatches;
    for (const Colour colour : data.swatches)
        swatches += jsonColour(colour);
    if (!swatches.isEmpty())
        members += jsonMember("swatches", shortItemList(swatches));
    if (data.link.file.isEmpty())
        return;
    members += jsonMember("file", jsonString(data.link.file));
    members += jsonMember("import_options", '[' + jsonStrings(data.link.options).join(", ") + ']');
    members += jsonMember("file_hash", jsonString(data.link.hash));
}

} // namespace

QByteArray writePack(const Pack& pack) {
    JsonLines top{jsonMember("format", plainString(kPackFormatName)),
                  jsonMember("version", QByteArray::number(textVersionOf(pack))),
                  jsonMember("name", jsonString(pack.name)), jsonMember("author", jsonString(pack.author))};
    for (int which = 0; which < kPackTextCount; ++which)
        if (!pack.texts[which].isEmpty())
            top += jsonMember(kTextKeys[which], jsonString(pack.texts[which]));
    forEachList(pack, [&top](AssetKind kind, const auto& assets) {
        // Version 1 does not know the later lists, even when they are empty.
        if (kind > AssetKind::Personality && assets.isEmpty())
            return;
        JsonLines objects;
        for (const auto& asset : assets) {
            JsonLines members{jsonMember("name", jsonString(asset.name))};
            addMembers(members, asset.content);
            addMembers(members, asset.editorData);
            objects += jsonBlock("{}", members, kMemberDepth - 1);
        }
        top += jsonMember(kListKeys[int(kind)], jsonBlock("[]", objects, 1));
    });
    return jsonBlock("{}", top, 0) + '\n';
}

} // namespace brick
