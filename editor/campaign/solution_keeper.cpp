#include "editor/campaign/solution_keeper.h"

#include "core/snake/stage_setup.h"
#include "editor/maze/chosen_game.h"

namespace brick::editor {

void storeSolution(Pack& pack, const PackView& view, const snake::Setup& setup,
                   const solver::Solution& solution) {
    if (!solution.isSolved() || solution.keys.size() > limits::kTextBytes)
        return;
    for (int index = 0; index < pack.stages.size(); ++index) {
        const StageView stage = view.stage(index);
        if (snake::setupOf(view, stage) != setup)
            continue;
        if (const auto par = parOf(setup, stage.solution); !par || solution.par() < *par)
            pack.stages[index].content.solution = QString::fromStdString(solution.keys);
    }
}

SolutionKeeper::SolutionKeeper(Document& document, QObject* parent) : QObject(parent), document_(document) {
    // Queued, since the history takes an edit in only after the change has been announced.
    connect(&document, &Document::changed, this, &SolutionKeeper::follow, Qt::QueuedConnection);
    follow();
}

void SolutionKeeper::follow() {
    QList<snake::Setup> setups;
    for (int index = 0; index < document_.pack().stages.size(); ++index)
        if (const auto setup = setupOfStage(document_, index))
            setups += *setup;
    const QList<snake::Setup> before = std::exchange(setups_, setups);
    if (setups == before)
        return;
    // A pack that has just been opened is left as it is.
    const bool isOpened = document_.history().count() == 0;
    setups.removeIf([&](const snake::Setup& setup) {
        return isOpened || (before.contains(setup) && !waiting_.contains(setup));
    });
    waiting_ = setups;
    job_.cancel();
    if (setups.isEmpty())
        return;
    job_.start([setups](QPromise<Solved>& promise) {
        for (const snake::Setup& setup : setups)
            promise.addResult(Solved{setup, solver::solve(setup, solver::Budget(solver::kSolveTime, [&] {
                                                              return promise.isCanceled();
                                                          }))});
    });
}

void SolutionKeeper::keep(const Solved& solved) {
    waiting_.removeAll(solved.first);
    Pack next = document_.pack();
    storeSolution(next, document_.compiled().view(), solved.first, solved.second);
    document_.amend(next);
}

} // namespace brick::editor
