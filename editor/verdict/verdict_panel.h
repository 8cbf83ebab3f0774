#pragma once

#include "core/snake/solver/verdict.h"
#include "editor/document/document.h"
#include "editor/verdict/delayed_job.h"
#include "support/theme/widgets.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace brick::editor {

/// Says whether the chosen maze can be beaten under the chosen mode, as it is drawn.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(Document& document);

    void paintOverlay(QPainter& painter) const;
    /// Nothing is painted until this is ticked.
    QCheckBox& overlayBox() const { return *showsOverlay_; }

signals:
    void overlayChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The verdict comes first, and then comes again with its fix, if there is one.
    struct Answer {
        solver::Verdict verdict;
        std::optional<solver::WallFix> fix;
    };

    void judgeChosenMaze();
    void present(const std::optional<solver::Verdict>& verdict, std::optional<solver::WallFix> fix);
    void applyFix();

    Document& document_;
    theme::ToneLabel* headline_;
    QLabel* reason_;
    QCheckBox* showsOverlay_;
    QPushButton* fixButton_;

    std::optional<std::pair<Maze, Rules>> judged_;
    /// The last answer stays in view for a moment, so that the panel does not flicker during a stroke.
    QTimer oldAnswerTimer_;
    std::optional<solver::Verdict> verdict_;
    std::optional<solver::WallFix> fix_;
    DelayedJob<Answer> job_{std::chrono::milliseconds(20),
                            [this](const Answer& answer) { present(answer.verdict, answer.fix); }};
};

} // namespace brick::editor
