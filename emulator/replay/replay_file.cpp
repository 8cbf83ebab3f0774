#include "emulator/replay/replay_file.h"

#include "core/engine/store.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace brick::replay {
namespace {

constexpr QLatin1String kReplayFormat("brickphone-replay");
constexpr int kReplayVersion = 1;
constexpr qint64 kLargestReplayFile = 8 << 20;
/// The phone's steering keys, indexed by Direction.
constexpr QStringView kTurnKeys = u"6842";

struct ReplayFile {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)
};

QString startText(const snake::Game& game) {
    std::array<std::uint8_t, Store::kMaxRecordSize> buffer{};
    ByteWriter writer(buffer);
    game.write(writer);
    return QString::fromLatin1(toByteArray(writer.written()).toBase64());
}

std::optional<snake::Game> startIn(const QString& text) {
    const QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    ByteReader reader(asSpan(bytes));
    return snake::Game::read(reader);
}

/// As `brickphone run --keys` takes them: a digit for each turn and a dot for each step.
QString keysText(const Replay& replay) {
    QString keys;
    int step = 0;
    for (const Replay::Turn turn : replay.turns()) {
        keys += QString(turn.step - std::exchange(step, turn.step), u'.');
        keys += kTurnKeys[int(turn.direction)];
    }
    return keys + QString(replay.steps() - step, u'.');
}

Result<> playKeys(const QString& keys, Replay& replay) {
    if (keys.count(u'.') > Replay::kMostSteps)
        return Problem{ReplayFile::tr("a replay has at most %L1 steps").arg(Replay::kMostSteps)};
    Direction direction = replay.end().heading();
    for (const QChar key : keys) {
        const qsizetype turn = kTurnKeys.indexOf(key);
        if (turn >= 0)
            direction = Direction(turn);
        else if (key == u'.' && !replay.end().isOver())
            replay.step(direction);
        else if (!key.isSpace())
            return Problem{ReplayFile::tr("the replay is damaged: its keys do not fit its game"),
                           ReplayFile::tr("step %1").arg(replay.steps() + 1)};
    }
    return {};
}

QJsonObject jsonIn(const QByteArray& bytes) {
    // A replay has no lists and one object. Millions of them would take Qt hundreds of megabytes.
    constexpr int kMostBrackets = 1000;
    if (bytes.count('[') + bytes.count('{') > kMostBrackets)
        return {};
    return QJsonDocument::fromJson(decodeText(bytes).valueOr({}).toUtf8()).object();
}

} // namespace

QByteArray toBytes(const Replay& replay) {
    return QJsonDocument(QJsonObject{{u"format"_s, kReplayFormat},
                                     {u"version"_s, kReplayVersion},
                                     {u"pack"_s, replay.origin.pack},
                                     {u"pack_checksum"_s, qint64(replay.origin.packChecksum)},
                                     {u"mode"_s, replay.origin.mode},
                                     {u"maze"_s, replay.origin.maze},
                                     {u"start"_s, startText(replay.start())},
                                     {u"keys"_s, keysText(replay)},
                                     {u"score"_s, replay.end().score()}})
        .toJson();
}

Result<Replay> fromBytes(const QByteArray& bytes) {
    const QJsonObject json = jsonIn(bytes);
    if (json[u"format"].toString() != kReplayFormat)
        return Problem{ReplayFile::tr("this is not a Brickphone replay, or it is cut short")};
    if (const int version = json[u"version"].toInt(); version > kReplayVersion)
        return Problem{
            ReplayFile::tr("this replay is in format version %1, from a newer Brickphone").arg(version)};
    const auto start = startIn(json[u"start"].toString());
    if (!start)
        return Problem{ReplayFile::tr("the replay is damaged: its start cannot be read")};

    const auto name = [&json](QStringView key) { return json[key].toString().left(limits::kNameLength); };
    Replay replay(*start, {name(u"pack"), std::uint32_t(json[u"pack_checksum"].toInteger()), name(u"mode"),
                           name(u"maze")});
    if (const auto played = playKeys(json[u"keys"].toString(), replay); !played)
        return played.problem();
    if (json[u"score"].toInt(-1) != replay.end().score())
        return Problem{ReplayFile::tr("the replay is damaged: its keys do not lead to its score")};
    return replay;
}

Result<> writeReplayFile(const QString& path, const Replay& replay) {
    return writeFile(path, toBytes(replay));
}

Result<Replay> readReplayFile(const QString& path) {
    const auto bytes = readFile(path, kLargestReplayFile);
    if (!bytes)
        return bytes.problem();
    const auto replay = fromBytes(*bytes);
    return replay ? replay : replay.problem().inFile(path);
}

bool isReplayFile(const QString& path) {
    // Reading would use up a pipe.
    if (!QFileInfo(path).isFile())
        return false;
    const auto bytes = readFile(path, kLargestReplayFile);
    return bytes && bytes->contains(kReplayFormat.data()) &&
           jsonIn(*bytes)[u"format"].toString() == kReplayFormat;
}

QString packWarning(const Replay& replay, const PackView& pack) {
    if (replay.origin.packChecksum == pack.checksum())
        return {};
    return ReplayFile::tr(
               "This replay was made with another pack, or another version of it: “%1”. The moves, maze "
               "and rules are its own, but it may look and sound different.")
        .arg(replay.origin.pack);
}

} // namespace brick::replay
