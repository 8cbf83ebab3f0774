#pragma once

#include "core/snake/solver/verdict.h"
#include "editor/verdict/answer_panel.h"
#include "editor/verdict/delayed_job.h"

namespace brick::editor {

/// Says whether the chosen maze can be beaten under the chosen mode, as it is drawn.
class VerdictPanel : public AnswerPanel {
    Q_OBJECT

public:
    explicit VerdictPanel(Document& document);

    void paintOverlay(QPainter& painter) const;

protected:
    bool search() override;
    void clearAnswer() override { present({}, {}); }

private:
    /// The verdict comes first, and then comes again with its fix, if there is one.
    struct Answer {
        solver::Verdict verdict;
        std::optional<solver::WallFix> fix;
    };

    void present(const std::optional<solver::Verdict>& verdict, std::optional<solver::WallFix> fix);
    void applyFix();

    Document& document_;

    std::optional<std::pair<Maze, Rules>> judged_;
    std::optional<solver::Verdict> verdict_;
    std::optional<solver::WallFix> fix_;
    DelayedJob<Answer> job_{std::chrono::milliseconds(20),
                            [this](const Answer& answer) { present(answer.verdict, answer.fix); }};
};

} // namespace brick::editor
