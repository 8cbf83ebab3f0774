#include "emulator/replay/save_slot.h"

#include "core/replay/playback.h"
#include "emulator/replay/replay_file.h"
#include "support/bytes.h"
#include "support/files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace brick::replay {

Result<> writeSaveSlot(const QString& path, const SaveSlot& slot) {
    QJsonObject json = jsonIn(toBytes(slot.game));
    json[u"picture"] = QString::fromLatin1(toByteArray(slot.picture.bytes).toBase64());
    json[u"saved"] = slot.time.toUTC().toString(Qt::ISODate);
    return writeFileAndFolders(path, QJsonDocument(json).toJson());
}

Result<SaveSlot> readSaveSlot(const QString& path, const PackView& pack) {
    const auto bytes = readFile(path, kLargestReplayFile);
    if (!bytes)
        return bytes.problem();
    const auto game = fromBytes(*bytes);
    if (!game)
        return game.problem().inFile(path);

    const QJsonObject json = jsonIn(*bytes);
    SaveSlot slot{.game = *game, .time = QDateTime::fromString(json[u"saved"].toString(), Qt::ISODate)};
    slot.time = slot.time.isValid() ? slot.time.toLocalTime() : QFileInfo(path).lastModified();
    const QByteArray picture = QByteArray::fromBase64(json[u"picture"].toString().toLatin1());
    if (picture.size() == std::ssize(slot.picture.bytes)) {
        std::ranges::copy(asSpan(picture), slot.picture.bytes.begin());
    } else if (game->app != script::kAppId) {
        Playback playback(*game, pack);
        playback.seek(game->steps);
        playback.game().draw(slot.picture);
    }
    return slot;
}

} // namespace brick::replay
