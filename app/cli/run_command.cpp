#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "core/snake/board_painter.h"
#include "replay/replay_file.h"
#include "support/canvas_image.h"

#include <cstdio>

namespace brick::app {
namespace {

struct RunCommand {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)
};

/// A key, or none for a step.
using Script = std::vector<std::optional<Key>>;

Script parseScript(const QString& text) {
    Script script;
    for (const QChar symbol : text) {
        const char letter = symbol.toLatin1();
        const auto key = keyNamed({&letter, 1});
        if (symbol == u'.' || (key && key != Key::C))
            script.push_back(key);
        else if (!symbol.isSpace())
            wrongUsage(RunCommand::tr("--keys takes digits, * and # for keys and . for a step, not '%1'.")
                           .arg(symbol));
    }
    return script;
}

// Written directly: a QJsonDocument would take twenty times as long as the step and its line.
void printStep(const snake::Game& game) {
    constexpr std::array kStateNames{"playing", "blocked", "dead", "won"};
    const Cell head = game.body().head();
    std::printf(R"({"score":%d,"state":"%s","head":[%d,%d],"length":%d,"step_ms":%d,"food":)", game.score(),
                kStateNames[int(game.state())], head.x(), head.y(), game.body().length(),
                game.stepTime().count());
    if (const auto food = game.food())
        std::printf("[%d,%d]", food->x(), food->y());
    else
        std::fputs("null", stdout);
    if (const auto& bonus = game.bonus())
        std::printf(R"(,"bonus":[%d,%d],"countdown":%d)", bonus->cell.x(), bonus->cell.y(), game.countdown());
    std::puts("}");
}

} // namespace

ExitStatus runCommand(Invocation& invocation) {
    addGameOptions(invocation);
    invocation.addOption(u"steering"_qs, u"queued|original"_qs,
                         RunCommand::tr("Whether turns queue (the default) or work as on the phone."),
                         u"queued"_qs);
    invocation.addOption(u"keys"_qs, RunCommand::tr("TEXT"),
                         RunCommand::tr("Digits, * and # are phone keys, and each . is one step."));
    invocation.addOption(u"png"_qs, RunCommand::tr("FILE"), RunCommand::tr("Save the last frame at 84x48."));
    invocation.addOption(u"record"_qs, RunCommand::tr("FILE"), RunCommand::tr("Save the game as a replay."));
    invocation.addForceFlag();
    invocation.parse();

    const Script script = parseScript(invocation.required(u"keys"_qs));
    const CompiledPack pack = chosenPack(invocation);
    snake::Setup setup = chosenSetup(invocation, pack.view());
    setup.steering = snake::Steering(invocation.choice(u"steering"_qs, {u"queued"_qs, u"original"_qs}));

    if (invocation.has(u"png"_qs) && !isPngFile(invocation.text(u"png"_qs)))
        invocation.writable(invocation.text(u"png"_qs));
    const QString replayPath = invocation.writable(invocation.text(u"record"_qs));

    snake::Game game(setup);
    replay::Replay recording(game, replay::originOf(game, pack.view()));
    for (const std::optional<Key> key : script) {
        if (key) {
            game.press(*key);
            continue;
        }
        game.step();
        printStep(game);
        recording.step(game.heading());
        if (game.isOver())
            break;
    }
    if (invocation.has(u"png"_qs)) {
        Canvas frame;
        snake::drawGame(frame, pack.view(), game);
        orFail(writePng(invocation.text(u"png"_qs), toImage(frame)));
    }
    if (invocation.has(u"record"_qs))
        orFail(replay::writeReplayFile(replayPath, recording));
    return ExitStatus::Done;
}

} // namespace brick::app
