#pragma once

#include "core/snake/solver/solution.h"
#include "editor/document/document.h"
#include "editor/verdict/delayed_job.h"
#include "support/theme/widgets.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace brick::editor {

/// Says whether the chosen game's goal can be met, as it is drawn.
class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolutionPanel(Document& document);

    void paintOverlay(QPainter& painter) const;
    /// Nothing is painted until this is ticked.
    QCheckBox& overlayBox() const { return *showsOverlay_; }

signals:
    void overlayChanged();
    void watchRequested(const QString& keys);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void solveChosenGame();
    void present(const std::optional<solver::Solution>& solution);

    Document& document_;
    theme::ToneLabel* headline_;
    QLabel* reason_;
    QCheckBox* showsOverlay_;
    QPushButton* watch_;
    std::optional<snake::Setup> asked_;
    /// The last answer stays in view for a moment, so that the panel does not flicker during a stroke.
    QTimer oldAnswerTimer_;
    std::optional<solver::Solution> solution_;
    Cell start_;
    DelayedJob<solver::Solution> job_{std::chrono::milliseconds(30),
                                      [this](const solver::Solution& solution) { present(solution); }};
};

} // namespace brick::editor
