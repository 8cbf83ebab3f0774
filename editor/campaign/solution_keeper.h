#pragma once

#include "core/snake/solver/solution.h"
#include "editor/document/document.h"
#include "editor/verdict/delayed_job.h"

namespace brick::editor {

/// Gives `solution` to each stage that plays `setup`, unless it has one that wins as quickly. `view` is
/// `pack` as it is played.
void storeSolution(Pack& pack, const PackView& view, const snake::Setup& setup,
                   const solver::Solution& solution);

/// The phone takes a stage's par and hint from its stored solution. After an edit that changes how a stage
/// plays, this solves it again, and adds the new solution to that same step of the history.
class SolutionKeeper : public QObject {
    Q_OBJECT

public:
    SolutionKeeper(Document& document, QObject* parent);

private:
    using Solved = std::pair<snake::Setup, solver::Solution>;

    void follow();
    void keep(const Solved& solved);

    Document& document_;
    /// Of all stages, as they were at the last change.
    QList<snake::Setup> setups_;
    QList<snake::Setup> waiting_;
    DelayedJob<Solved> job_{std::chrono::milliseconds(150), [this](const Solved& solved) { keep(solved); }};
};

} // namespace brick::editor
