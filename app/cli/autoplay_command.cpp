#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "core/snake/solver/autoplay.h"
#include "support/literals.h"

#include <QJsonObject>

namespace brick::app {
namespace {

struct AutoplayCommand {
    Q_DECLARE_TR_FUNCTIONS(AutoplayCommand)
};

constexpr int kMostGames = 1'000'000;

} // namespace

ExitStatus autoplayCommand(Invocation& invocation) {
    addGameOptions(invocation);
    invocation.addOption(u"games"_s, u"N"_s,
                         AutoplayCommand::tr("How many games to play. The default is 100."), u"100"_s);
    invocation.addJsonFlag();
    invocation.parse();

    const int games = int(invocation.number(u"games"_s, 1, kMostGames));
    const solver::AutoplayResult result =
        solver::autoplay(chosenSetup(invocation, chosenPack(invocation).view()), games);
    if (invocation.has(u"json"_s)) {
        printJson({{u"games"_s, result.games},
                   {u"won"_s, result.won},
                   {u"mean_steps"_s, result.meanSteps()},
                   {u"mean_score"_s, result.meanScore()},
                   {u"steps_per_second"_s, qRound64(result.stepsPerSecond())}});
    } else {
        printLine(AutoplayCommand::tr("Games won: %1 of %2").arg(result.won).arg(result.games));
        printLine(AutoplayCommand::tr("Mean steps: %1").arg(result.meanSteps(), 0, 'f', 1));
        printLine(AutoplayCommand::tr("Mean score: %1").arg(result.meanScore(), 0, 'f', 1));
        printLine(AutoplayCommand::tr("Steps a second: %1").arg(qRound64(result.stepsPerSecond())));
    }
    return ExitStatus::Done;
}

} // namespace brick::app
