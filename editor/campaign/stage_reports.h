#pragma once

#include "core/snake/solver/solution.h"
#include "editor/playtest/playtest.h"
#include "support/background_job.h"

namespace brick::editor {

struct StageReport {
    snake::Setup setup;
    solver::Solution solution;
    /// None until it is asked for.
    std::optional<Playtest> playtest{};
};

/// What is known of stages' games. A report is found by its game, so it stays until that changes, whatever
/// else is edited, renamed or moved.
class StageReports : public QObject {
    Q_OBJECT

public:
    /// Null until it is ready, and valid until the next changed().
    const StageReport* find(const snake::Setup& setup) const;
    /// Works out, in order, what is missing for these, and drops any other work.
    void request(const QList<snake::Setup>& setups, bool playtests);
    void cancel();

    /// The games that are still to be reported.
    int backlog() const { return int(waiting_.size()); }

signals:
    void changed();

private:
    void add(const StageReport& report);

    QList<StageReport> reports_;
    QList<snake::Setup> waiting_;
    bool playtests_ = false;
    BackgroundJob<StageReport> job_{[this](const StageReport& report) { add(report); }};
};

} // namespace brick::editor
