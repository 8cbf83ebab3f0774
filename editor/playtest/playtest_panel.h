#pragma once

#include "editor/document/document.h"
#include "editor/playtest/playtest.h"
#include "support/background_job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QStackedLayout;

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

    Trial chosenTrial() const;
    void follow();
    void start();
    void run(const Trial& trial, std::optional<Yardstick> yardstick, const BackgroundJob::Handle& job);
    void clear();
    void enter(Stage stage, const QString& summary);
    void present(const Playtest& playtest);
    QString rating(const Yardstick& yardstick) const;

    Document& document_;
    QComboBox* personality_;
    QPushButton* button_;
    Histogram* histogram_;
    QProgressBar* progress_;
    QLabel* summary_;
    QStackedLayout* footer_;

    QStringList personalityNames_;
    Stage stage_ = Stage::Idle;
    Trial trial_;
    Playtest playtest_;
    /// Kept, since it takes longer than the playtest itself.
    std::optional<Yardstick> yardstick_;
    BackgroundJob job_;
};

} // namespace brick::editor
