#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "core/snake/board_painter.h"
#include "emulator/replay/replay_file.h"
#include "support/canvas_image.h"
#include "support/literals.h"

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
    std::FILE* const out = resultStream();
    const Cell head = game.body().head();
    std::fprintf(out, R"({"score":%d,"state":"%s","head":[%d,%d],"length":%d,"step_ms":%d,"food":)",
                 game.score(), kStateNames[int(game.state())], head.x(), head.y(), game.body().length(),
                 game.stepTime().count());
    if (const auto food = game.food())
        std::fprintf(out, "[%d,%d]", food->x(), food->y());
    else
        std::fputs("null", out);
    if (const auto& bonus = game.bonus())
        std::fprintf(out, R"(,"bonus":[%d,%d],"countdown":%d)", bonus->cell.x(), bonus->cell.y(),
                     game.countdown());
    std::fputs("}\n", out);
}

} // namespace

ExitStatus runCommand(Invocation& invocation) {
    addGameOptions(invocation);
    invocation.addOption(u"steering"_s, u"queued|original"_s,
                         RunCommand::tr("Whether turns queue (the default) or work as on the phone."),
                         u"queued"_s);
    invocation.addOption(u"keys"_s, RunCommand::tr("TEXT"),
                         RunCommand::tr("Digits, * and # are phone keys, and each . is one step."));
    invocation.addOption(u"png"_s, RunCommand::tr("FILE"), RunCommand::tr("Save the last frame at 84x48."));
    invocation.addOption(u"record"_s, RunCommand::tr("FILE"), RunCommand::tr("Save the game as a replay."));
    invocation.addForceFlag();
    invocation.parse();

    const Script script = parseScript(invocation.required(u"keys"_s));
    const CompiledPack pack = chosenPack(invocation);
    snake::Setup setup = chosenSetup(invocation, pack.view());
    setup.steering = snake::Steering(invocation.choice(u"steering"_s, {u"queued"_s, u"original"_s}));

    const QString framePath = invocation.text(u"png"_s);
    if (invocation.has(u"png"_s))
        invocation.output(framePath, isFrameFile(framePath));
    if (invocation.has(u"record"_s))
        invocation.output(invocation.text(u"record"_s));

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
    if (invocation.has(u"png"_s)) {
        Canvas frame;
        snake::drawGame(frame, pack.view(), game);
        orFail(writeFrameFile(framePath, frame));
    }
    if (invocation.has(u"record"_s))
        orFail(replay::writeReplayFile(invocation.text(u"record"_s), recording));
    return ExitStatus::Done;
}

} // namespace brick::app
