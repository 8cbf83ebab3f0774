#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "app/cli/run_game.h"
#include "core/replay/playback.h"
#include "core/snake/snake_playthrough.h"
#include "core/snake/stage_setup.h"
#include "emulator/replay/replay_file.h"
#include "support/bytes.h"
#include "support/canvas_image.h"
#include "support/literals.h"

#include <cstdio>
#include <utility>

namespace brick::app {
namespace {

struct RunCommand {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)
};

std::string chosenKeys(const Invocation& invocation) {
    const QString text = invocation.required(u"keys"_s);
    for (const QChar symbol : text)
        if (!symbol.isSpace() && !QStringView(u"0123456789*#<>|.n+-").contains(symbol))
            wrongUsage(RunCommand::tr("--keys takes digits, * and # for keys and . for a step, not '%1'.")
                           .arg(symbol));
    return replay::withoutSpaces(text);
}

snake::Setup stageSetup(const QString& name, const PackView& pack, std::uint32_t seed) {
    const auto stage = pack.find(AssetKind::Stage, name.toStdString());
    if (!stage)
        wrongUsage(RunCommand::tr("The pack has no stage called '%1'.").arg(name));
    auto setup = snake::setupOf(pack, pack.stage(*stage));
    if (!setup)
        fail({RunCommand::tr("the pack lacks this stage's maze or mode"), name});
    setup->seed = seed;
    return *setup;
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
    if (game.board().hasTiles()) {
        const snake::Position& position = game.position();
        std::fprintf(out, R"(,"food_left":%d,"keys_left":%d,"patrollers":[)", position.placedFood.size(),
                     position.keys.size());
        for (const char* comma = ""; const auto& patroller : position.patrols.all())
            std::fprintf(out, "%s[%d,%d]", std::exchange(comma, ","), patroller.cell.x(), patroller.cell.y());
        std::fputc(']', out);
    }
    std::fputs("}\n", out);
}

void saveResults(const Invocation& invocation, const Canvas& lastFrame, const replay::Replay& replay) {
    if (invocation.has(u"png"_s))
        orFail(writeFrameFile(invocation.text(u"png"_s), lastFrame));
    if (invocation.has(u"record"_s))
        orFail(replay::writeReplayFile(invocation.text(u"record"_s), replay));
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
    invocation.addOption(u"stage"_s, RunCommand::tr("NAME"),
                         RunCommand::tr("A stage of the pack, which sets the maze, mode, level and goal."));
    invocation.addForceFlag();
    invocation.parse();

    std::string keys = chosenKeys(invocation);
    const CompiledPack pack = chosenPack(invocation);
    snake::Setup setup = chosenSetup(invocation, pack.view());
    if (invocation.has(u"stage"_s))
        setup = stageSetup(invocation.text(u"stage"_s), pack.view(), setup.seed);
    setup.steering = snake::Steering(invocation.choice(u"steering"_s, {u"queued"_s, u"original"_s}));

    const QString framePath = invocation.text(u"png"_s);
    if (invocation.has(u"png"_s))
        invocation.output(framePath, isFrameFile(framePath));
    if (invocation.has(u"record"_s))
        invocation.output(invocation.text(u"record"_s));

    if (script::isGame(pack.view())) {
        const GameRun run = runGame(pack.view(), setup.seed, std::move(keys));
        saveResults(invocation, run.lastFrame, run.replay);
        if (!run.error.empty())
            fail({.cause = toQString(run.error), .file = invocation.text(u"pack"_s)});
        return ExitStatus::Done;
    }

    replay::Replay script =
        replay::Replay::of(snake::SnakePlaythrough(pack.view(), snake::Game(setup)), pack.view());
    script.keys = std::move(keys);
    replay::Playback playback(script, pack.view());
    while (playback.step())
        printStep(static_cast<const snake::SnakePlaythrough&>(playback.game()).game());
    Canvas frame;
    playback.game().draw(frame);
    saveResults(invocation, frame, playback.soFar());
    return ExitStatus::Done;
}

} // namespace brick::app
