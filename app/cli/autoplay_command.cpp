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
    invocation.addFlag(u"json"_s, AutoplayCommand::tr("Print the result as JSON."));
    invocation.parse();

    const int games = int(invocation.number(u"games"_s, 1, kMostGames));
    const verdict::Tally tally =
        verdict::autoplay(chosenSetup(invocation, chosenPack(invocation).view()), games);
    if (invocation.has(u"json"_s)) {
        printJson({{u"games"_s, tally.games},
                   {u"won"_s, tally.won},
                   {u"mean_steps"_s, tally.meanSteps()},
                   {u"mean_score"_s, tally.meanScore()},
                   {u"steps_per_second"_s, qRound64(tally.stepsPerSecond())}});
    } else {
        printLine(AutoplayCommand::tr("Games won: %1 of %2").arg(tally.won).arg(tally.games));
        printLine(AutoplayCommand::tr("Mean steps: %1").arg(tally.meanSteps(), 0, 'f', 1));
        printLine(AutoplayCommand::tr("Mean score: %1").arg(tally.meanScore(), 0, 'f', 1));
        printLine(AutoplayCommand::tr("Steps a second: %1").arg(qRound64(tally.stepsPerSecond())));
    }
    return ExitStatus::Done;
}

} // namespace brick::app
