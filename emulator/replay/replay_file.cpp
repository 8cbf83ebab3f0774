#include "emulator/replay/replay_file.h"

#include "core/pack/builtin.h"
#include "core/replay/challenge.h"
#include "core/replay/playback.h"
#include "core/storage/migrations.h"
#include "pack/asset_name.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace brick::replay {
namespace {

constexpr QLatin1String kReplayFormat("brickphone-replay");
constexpr int kReplayVersion = 2;

struct ReplayFile {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)
};

/// Also when it is cut short, so that the user is told that.
bool looksLikeReplay(const QByteArray& bytes) {
    static const QRegularExpression format(uR"("format"\s*:\s*"%1")"_s.arg(kReplayFormat));
    return decodeText(bytes).valueOr({}).contains(format);
}

/// Not a pack or a replay that merely mentions one.
bool looksLikeChallenge(const QString& text) {
    return !text.trimmed().startsWith(u'{') && holdsChallenge(text.toStdString());
}

bool isLink(const QString& path) {
    return looksLikeChallenge(path) && !QFileInfo::exists(path);
}

const PackView& anyPack() {
    static const PackView pack = openBuiltinPack();
    return pack;
}

/// A game of scripts cannot be played without its pack. fittedTo() does that.
Result<Replay> unplayed(Replay replay, int steps, int score) {
    const auto start = script::Start::fromRecord(replay.start);
    if (!start)
        return Problem{ReplayFile::tr("the replay is damaged: its start cannot be read")};
    replay.seed = start->seed;
    replay.steps = steps;
    replay.score = score;
    return replay;
}

} // namespace

QJsonObject jsonIn(const QByteArray& bytes) {
    // A replay has no lists and one object. Millions of them would take Qt hundreds of megabytes.
    constexpr int kMostBrackets = 1000;
    if (bytes.count('[') + bytes.count('{') > kMostBrackets)
        return {};
    return QJsonDocument::fromJson(decodeText(bytes).valueOr({}).toUtf8()).object();
}

Result<Replay> fromChallenge(const QString& text, const PackView& pack) {
    const auto read = readChallenge(text.toStdString(), pack);
    if (const auto* replay = std::get_if<Replay>(&read))
        return *replay;
    // Indexed by ChallengeError.
    const std::array causes{ReplayFile::tr("this is not a challenge link or code"),
                            ReplayFile::tr("a challenge has at most %L1 characters").arg(kLongestChallenge),
                            ReplayFile::tr("the challenge is damaged or cut short"),
                            ReplayFile::tr("the challenge is from a newer Brickphone")};
    return Problem{causes[int(std::get<ChallengeError>(read))]};
}

QByteArray toBytes(const Replay& replay) {
    return QJsonDocument(
               QJsonObject{{u"format"_s, kReplayFormat},
                           {u"version"_s, kReplayVersion},
                           {u"app"_s, replay.app},
                           {u"pack"_s, toQString(replay.pack)},
                           {u"pack_checksum"_s, qint64(replay.packChecksum)},
                           {u"mode"_s, toQString(replay.mode)},
                           {u"maze"_s, toQString(replay.maze)},
                           {u"start"_s, QString::fromLatin1(toByteArray(replay.start.bytes()).toBase64())},
                           {u"keys"_s, toQString(replay.keys)},
                           {u"score"_s, replay.score}})
        .toJson();
}

Result<Replay> fromBytes(const QByteArray& bytes) {
    if (const QString text = decodeText(bytes).valueOr({}); looksLikeChallenge(text))
        return fromChallenge(text, anyPack());
    const QJsonObject json = jsonIn(bytes);
    if (json[u"format"].toString() != kReplayFormat)
        return Problem{looksLikeReplay(bytes)
                           ? ReplayFile::tr("the replay is damaged: it is cut short, or is not valid JSON")
                           : ReplayFile::tr("this is not a Brickphone replay")};
    const int version = json[u"version"].toInt();
    if (version > kReplayVersion)
        return Problem{
            ReplayFile::tr("this replay is in format version %1, from a newer Brickphone").arg(version)};

    const auto name = [&json](QStringView key) { return cutName(json[key].toString()).toStdString(); };
    const QByteArray start = QByteArray::fromBase64(json[u"start"].toString().toLatin1());
    const Replay claimed{.app = std::uint8_t(json[u"app"].toInt()),
                         .start = version <= 1 ? gameOfVersion1(asSpan(start)) : Record(asSpan(start)),
                         .keys = withoutSpaces(json[u"keys"].toString()),
                         .pack = name(u"pack"),
                         .packChecksum = std::uint32_t(json[u"pack_checksum"].toInteger()),
                         .mode = name(u"mode"),
                         .maze = name(u"maze")};
    const auto steps = int(std::ranges::count(claimed.keys, kStep));
    if (steps > Replay::kMostSteps)
        return Problem{ReplayFile::tr("a replay has at most %L1 steps").arg(Replay::kMostSteps)};

    if (claimed.app == script::kAppId)
        return unplayed(claimed, steps, json[u"score"].toInt());

    Playback playback(claimed, anyPack());
    if (!playback.isValid())
        return Problem{ReplayFile::tr("the replay is damaged: its start cannot be read")};
    playback.seek(steps);
    if (playback.position() < steps)
        return Problem{ReplayFile::tr("the replay is damaged: its keys do not fit its game"),
                       ReplayFile::tr("step %1").arg(playback.position() + 1)};
    if (json[u"score"].toInt(-1) != playback.game().progress().score)
        return Problem{ReplayFile::tr("the replay is damaged: its keys do not lead to its score")};
    return playback.soFar();
}

std::string withoutSpaces(QString keys) {
    return keys.removeIf([](QChar symbol) { return symbol.isSpace(); }).toStdString();
}

Result<> writeReplayFile(const QString& path, const Replay& replay) {
    return writeFile(path, toBytes(replay));
}

Result<Replay> readReplayFile(const QString& path) {
    if (isLink(path))
        return fromChallenge(path, anyPack());
    const auto bytes = readFile(path, kLargestReplayFile);
    if (!bytes)
        return bytes.problem();
    const auto replay = fromBytes(*bytes);
    return replay ? replay : replay.problem().inFile(path);
}

bool isReplayFile(const QString& path) {
    // Reading would use up a pipe.
    if (!QFileInfo(path).isFile())
        return isLink(path);
    const auto bytes = readFile(path, kLargestReplayFile);
    return bytes && (looksLikeReplay(*bytes) || looksLikeChallenge(decodeText(*bytes).valueOr({})));
}

Result<Replay> fittedTo(const PackView& pack, const Replay& replay) {
    if (replay.app != script::kAppId)
        return replay;
    if (!script::isGame(pack) || (pack.name() != replay.pack && pack.checksum() != replay.packChecksum))
        return Problem{ReplayFile::tr("This is a replay of the game “%1”, and needs that pack.")
                           .arg(toQString(replay.pack))};
    Playback playback(replay, pack);
    playback.seek(replay.steps);
    return playback.soFar();
}

QString packWarning(const Replay& replay, const PackView& pack) {
    if (replay.packChecksum == pack.checksum())
        return {};
    if (replay.app == script::kAppId)
        return ReplayFile::tr(
            "This replay was made with another version of the game, so its keys may lead elsewhere.");
    if (replay.pack.empty())
        return ReplayFile::tr("This game was played with another pack, or another version of it, so it may "
                              "look and sound different.");
    return ReplayFile::tr(
               "This replay was made with another pack, or another version of it: “%1”. The moves, maze "
               "and rules are its own, but it may look and sound different.")
        .arg(toQString(replay.pack));
}

} // namespace brick::replay
