// A .brickplay file, and the saved game that it starts from.

#include "core/snake/game.h"
#include "emulator/replay/replay_file.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace {

void readReplay(const QByteArray& bytes) {
    using namespace brick;
    const auto read = replay::fromBytes(bytes);
    if (!read)
        return;
    const auto again = replay::fromBytes(replay::toBytes(*read));
    test::require(again && again->keys == read->keys && again->score == read->score,
                  "a saved replay ends as it did");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes = brick::toByteArray({data, size});
    readReplay(bytes);

    // Mutations seldom get through JSON and base 64, so the same bytes also flip the bits of a valid start,
    // and what is left of them gives the keys.
    static const QJsonObject valid =
        QJsonDocument::fromJson(
            brick::replay::toBytes(brick::replay::Replay{.start = brick::snake::Game().save()}))
            .object();
    QByteArray start = QByteArray::fromBase64(valid[u"start"].toString().toLatin1());
    for (qsizetype index = 0; index < std::min(start.size(), bytes.size()); ++index)
        start[index] ^= bytes[index];
    QString keys;
    for (const char byte : bytes.mid(start.size()))
        keys += QLatin1Char("2468...."[byte & 7]);
    QJsonObject changed = valid;
    changed[u"start"] = QString::fromLatin1(start.toBase64());
    changed[u"keys"] = keys;
    readReplay(QJsonDocument(changed).toJson(QJsonDocument::Compact));
    return 0;
}
