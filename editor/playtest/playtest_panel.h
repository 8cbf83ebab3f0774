#pragma once

#include "editor/document/document.h"
#include "editor/playtest/playtest.h"
#include "support/background_job.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace brick::editor {

class Histogram;

/// Has the demo snake play the chosen maze, and shows how it fared until the maze or its rules change.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPanel(Document& document);

    /// The heat map of deaths, on a grid whose cells are unit squares.
    void paintOverlay(QPainter& painter) const;
    bool hasOverlay() const { return playtest_.games() > 0; }

signals:
    void overlayChanged();

private:
    enum class Stage { Idle, Running, Done };

    struct Progress {
        /// With those that measure the scale.
        int gamesPlayed = 0;
        Playtest playtest;
        /// Only in the last report.
        std::optional<DifficultyScale> scale;
    };

    PlaytestSetup chosenSetup() const;
    void clearIfOutdated();
    void start();
    static void play(QPromise<Progress>& promise, const PlaytestSetup& setup,
                     std::optional<DifficultyScale> scale);
    void showProgress(const Progress& progress);
    void clear();
    void setStage(Stage stage, const QString& summary);
    void present(const Playtest& playtest);
    QString rating(const DifficultyScale& scale) const;

    Document& document_;
    QPushButton* button_;
    Histogram* histogram_;
    QProgressBar* progress_;
    QLabel* summary_;

    Stage stage_ = Stage::Idle;
    PlaytestSetup setup_;
    Playtest playtest_;
    /// Kept, since it takes longer than the playtest itself.
    std::optional<DifficultyScale> scale_;
    BackgroundJob<Progress> job_{[this](const Progress& progress) { showProgress(progress); }};
};

} // namespace brick::editor
