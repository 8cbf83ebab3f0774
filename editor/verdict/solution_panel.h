#pragma once

#include "core/snake/solver/solution.h"
#include "editor/verdict/answer_panel.h"
#include "editor/verdict/delayed_job.h"

namespace brick::editor {

/// Says whether the chosen game's goal can be met, as it is drawn.
class SolutionPanel : public AnswerPanel {
    Q_OBJECT

public:
    explicit SolutionPanel(Document& document);

    void paintOverlay(QPainter& painter) const;

signals:
    void watchRequested(const QString& keys);

protected:
    bool search() override;
    void clearAnswer() override { present({}); }

private:
    void present(const std::optional<solver::Solution>& solution);

    Document& document_;
    std::optional<snake::Setup> asked_;
    std::optional<solver::Solution> solution_;
    Cell start_;
    DelayedJob<solver::Solution> job_{std::chrono::milliseconds(30),
                                      [this](const solver::Solution& solution) { present(solution); }};
};

} // namespace brick::editor
