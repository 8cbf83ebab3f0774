#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "editor/verdict/autoplay.h"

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
    invocation.addOption(u"games"_qs, u"N"_qs,
                         AutoplayCommand::tr("How many games to play. The default is 100."), u"100"_qs);
    invocation.addFlag(u"json"_qs, AutoplayCommand::tr("Print the result as JSON."));
    invocation.parse();

    const int games = int(invocation.number(u"games"_qs, 1, kMostGames));
    const verdict::Tally tally =
        verdict::autoplay(chosenSetup(invocation, chosenPack(invocation).view()), games);
    if (invocation.has(u"json"_qs)) {
        printJson({{u"games"_qs, tally.games},
                   {u"won"_qs, tally.won},
                   {u"mean_steps"_qs, tally.meanSteps()},
                   {u"mean_score"_qs, tally.meanScore()},
                   {u"steps_per_second"_qs, qRound64(tally.stepsPerSecond())}});
    } else {
        printLine(AutoplayCommand::tr("Games won: %1 of %2").arg(tally.won).arg(tally.games));
        printLine(AutoplayCommand::tr("Mean steps: %1").arg(tally.meanSteps(), 0, 'f', 1));
        printLine(AutoplayCommand::tr("Mean score: %1").arg(tally.meanScore(), 0, 'f', 1));
        printLine(AutoplayCommand::tr("Steps a second: %1").arg(qRound64(tally.stepsPerSecond())));
    }
    return ExitStatus::Done;
}

} // namespace brick::app
