#include "editor/campaign/stage_reports.h"

namespace brick::editor {
namespace {

/// Enough for the largest campaign, and for undoing edits to it.
constexpr int kMostReports = 1000;

} // namespace

const StageReport* StageReports::find(const snake::Setup& setup) const {
    const auto found = std::ranges::find(reports_, setup, &StageReport::setup);
    return found == reports_.end() ? nullptr : &*found;
}

void StageReports::request(const QList<snake::Setup>& setups, bool playtests) {
    QList<snake::Setup> missing;
    QList<std::optional<StageReport>> known;
    for (const snake::Setup& setup : setups) {
        const StageReport* report = find(setup);
        if (missing.contains(setup) || (report != nullptr && (!playtests || report->playtest)))
            continue;
        missing += setup;
        known += report != nullptr ? std::optional(*report) : std::nullopt;
    }
    if (missing == waiting_ && playtests == playtests_)
        return;
    waiting_ = missing;
    playtests_ = playtests;
    job_.start([missing, known, playtests](QPromise<StageReport>& promise) {
        for (qsizetype index = 0; index < missing.size() && !promise.isCanceled(); ++index) {
            const snake::Setup& setup = missing[index];
            const solver::Budget budget(solver::kSolveTime, [&] { return promise.isCanceled(); });
            StageReport report =
                known[index] ? *known[index] : StageReport{setup, solver::solve(setup, budget)};
            if (playtests) {
                trySeeds(report.solution, setup, budget);
                for (Playtest& playtest = report.playtest.emplace();
                     !playtest.isComplete() && !promise.isCanceled();)
                    playtest.playOne({setup.maze, setup.rules, Personality(), setup.goal, setup.level});
            }
            promise.addResult(report);
        }
    });
}

void StageReports::cancel() {
    job_.cancel();
    waiting_.clear();
}

void StageReports::add(const StageReport& report) {
    waiting_.removeAll(report.setup);
    reports_.removeIf([&](const StageReport& old) { return old.setup == report.setup; });
    reports_.prepend(report);
    reports_.resize(std::min<qsizetype>(reports_.size(), kMostReports));
    emit changed();
}

} // namespace brick::editor
