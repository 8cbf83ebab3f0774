#include "app/cli/commands.h"
#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "pack/pack_format.h"
#include "support/literals.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace brick::app {
namespace {

using namespace editor::formats;

QJsonArray describeLayers(const auto& all) {
    QJsonArray layers;
    for (const auto& layer : all)
        layers += QJsonObject{{u"name"_s, layer.name}, {u"visible"_s, layer.isVisible}};
    return layers;
}

QJsonObject describe(const Drawing& drawing) {
    QJsonObject description{{u"width"_s, drawing.firstImage.width()},
                            {u"height"_s, drawing.firstImage.height()},
                            {u"frames"_s, drawing.frames.size()},
                            {u"dark_pixels"_s, countInk(drawing)}};
    QJsonArray times;
    for (const int time : drawing.frameTimes)
        times += time;
    QJsonArray tags;
    for (const FrameTag& tag : drawing.tags)
        tags += QJsonObject{{u"name"_s, tag.name}, {u"frames"_s, tag.frames.size()}};
    for (const auto& [key, list] :
         {std::pair(u"frame_ms", times), {u"layers", describeLayers(drawing.layers)}, {u"tags", tags}})
        if (!list.isEmpty())
            description[QStringView(key)] = list;
    return description;
}

QJsonObject describe(const Swatches& swatches) {
    QJsonArray colours;
    for (const Swatch& swatch : swatches)
        colours += hexOf(swatch.colour);
    return {{u"colors"_s, colours}};
}

QJsonObject describe(const SongList& songList) {
    const Song& song = songList.songs[songList.melody.value_or(0)];
    QJsonArray notes;
    for (const TimedNote& note : song.notes)
        notes.append(QJsonArray{note.pitch ? QJsonValue(*note.pitch) : QJsonValue(),
                                std::round(note.ms * 1000) / 1000});
    QJsonArray names;
    for (const Song& other : songList.songs)
        names += other.name;
    return {{u"notes"_s, notes},
            {u"tempo"_s, std::round(song.tempo * 100) / 100},
            {u"tunes"_s, songList.melody ? 1 : songList.songs.size()},
            {songList.melody ? u"tracks"_s : u"names"_s, names}};
}

QJsonObject describe(const TileMap& map) {
    const Grid walls = map.merged(map.visibleLayers());
    QStringList rows(walls.bounds.height(), QString(walls.bounds.width(), u'.'));
    walls.forEach(
        [&](QPoint cell) { rows[cell.y() - walls.bounds.y()][cell.x() - walls.bounds.x()] = u'#'; });
    return {{u"width"_s, walls.bounds.width()},
            {u"height"_s, walls.bounds.height()},
            {u"rows"_s, QJsonArray::fromStringList(rows)},
            {u"layers"_s, describeLayers(map.layers)}};
}

QJsonObject describe(const Pack& pack) {
    QJsonObject lists;
    forEachList(pack, [&](AssetKind kind, const auto& assets) {
        QJsonArray names;
        for (const auto& asset : assets)
            names += asset.name;
        lists[QLatin1String(kListKeys[int(kind)])] = names;
    });
    return {{u"assets"_s, lists}};
}

} // namespace

ExitStatus inspectCommand(Invocation& invocation) {
    invocation.addArgument(
        u"FILE"_s, QCoreApplication::translate("InspectCommand", "A picture, palette, tune, map or pack."));
    invocation.parse();

    const ParsedFile parsed = orFail(parseFile(invocation.arguments().first()));
    QJsonObject description =
        std::visit([](const auto& content) { return describe(content); }, parsed.content);
    description[u"format"] = parsed.format;
    if (!parsed.remarks.isEmpty())
        description[u"remarks"] = QJsonArray::fromStringList(parsed.remarks);
    printJson(description);
    return ExitStatus::Done;
}

} // namespace brick::app
