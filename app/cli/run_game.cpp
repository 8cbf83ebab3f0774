#include "app/cli/run_game.h"

#include "app/cli/invocation.h"
#include "core/engine/crc32.h"
#include "core/replay/playback.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QJsonArray>
#include <QJsonObject>

namespace brick::app {
namespace {

struct PrintedLines final : Monitor {
    void print(std::string_view line) override { lines += toQString(line); }

    QJsonArray lines;
};

} // namespace

GameRun runGame(const PackView& pack, std::uint32_t seed, std::string keys) {
    PrintedLines printed;
    script::Game game(pack, {.seed = seed}, &printed);
    replay::Replay script = replay::Replay::of(game, pack);
    script.keys = std::move(keys);
    replay::Playback playback(script, game);

    Canvas frame;
    const auto printFrame = [&] {
        game.draw(frame);
        printJson(
            {{u"printed"_s, std::exchange(printed.lines, {})}, {u"screen"_s, qint64(crc32(frame.bytes))}});
    };
    while (playback.step() && !game.hasFailed())
        printFrame();
    // What came just before an error helps to find it.
    if (game.progress().isOver && !printed.lines.isEmpty())
        printFrame();
    return {playback.soFar(), frame, std::string(game.sandbox().error())};
}

} // namespace brick::app
