#include "app/cli/commands.h"
#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "editor/pack/pack_format.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace brick::app {
namespace {

using namespace editor::formats;

QJsonObject describe(const Drawing& drawing) {
    return {{u"width"_qs, drawing.cover.width()},
            {u"height"_qs, drawing.cover.height()},
            {u"frames"_qs, drawing.frames.size()},
            {u"dark_pixels"_qs, countInk(drawing)}};
}

QJsonObject describe(const Swatches& swatches) {
    QJsonArray colours;
    for (const Swatch& swatch : swatches)
        colours += hexOf(swatch.colour);
    return {{u"colors"_qs, colours}};
}

QJsonObject describe(const Songbook& book) {
    const Song& song = book.songs[book.melody.value_or(0)];
    QJsonArray notes;
    for (const TimedNote& note : song.notes)
        notes.append(QJsonArray{note.pitch ? QJsonValue(*note.pitch) : QJsonValue(),
                                std::round(note.ms * 1000) / 1000});
    QJsonArray names;
    for (const Song& other : book.songs)
        names += other.name;
    return {{u"notes"_qs, notes},
            {u"tempo"_qs, std::round(song.tempo * 100) / 100},
            {u"tunes"_qs, book.melody ? 1 : book.songs.size()},
            {book.melody ? u"tracks"_qs : u"names"_qs, names}};
}

QJsonObject describe(const TileMap& map) {
    const Grid walls = map.merged(map.visibleLayers());
    QStringList rows(walls.bounds.height(), QString(walls.bounds.width(), u'.'));
    walls.forEach(
        [&](QPoint cell) { rows[cell.y() - walls.bounds.y()][cell.x() - walls.bounds.x()] = u'#'; });
    QJsonArray layers;
    for (const TileLayer& layer : map.layers)
        layers += QJsonObject{{u"name"_qs, layer.name}, {u"visible"_qs, layer.isVisible}};
    return {{u"width"_qs, walls.bounds.width()},
            {u"height"_qs, walls.bounds.height()},
            {u"rows"_qs, QJsonArray::fromStringList(rows)},
            {u"layers"_qs, layers}};
}

QJsonObject describe(const editor::Pack& pack) {
    QJsonObject lists;
    editor::forEachList(pack, [&](AssetKind kind, const auto& assets) {
        QJsonArray names;
        for (const auto& asset : assets)
            names += asset.name;
        lists[QLatin1String(editor::kListKeys[int(kind)])] = names;
    });
    return {{u"assets"_qs, lists}};
}

} // namespace

ExitStatus inspectCommand(Invocation& invocation) {
    invocation.addArgument(
        u"FILE"_qs, QCoreApplication::translate("InspectCommand", "A picture, palette, tune, map or pack."));
    invocation.parse();

    const Foreign foreign = orFail(readForeignFile(invocation.arguments().first()));
    QJsonObject description =
        std::visit([](const auto& content) { return describe(content); }, foreign.content);
    description[u"format"] = foreign.format;
    if (!foreign.remarks.isEmpty())
        description[u"remarks"] = QJsonArray::fromStringList(foreign.remarks);
    printJson(description);
    return ExitStatus::Done;
}

} // namespace brick::app
