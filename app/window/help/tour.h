#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace brick::app {

/// Brings a widget into view, and gives it.
using TourTarget = std::function<QWidget&()>;

struct TourStep {
    QString title;
    QString text;
    TourTarget target;
};

/// A card that points at one widget after another, while the rest of the window is dimmed but still works. It
/// deletes itself when it is finished or left.
class Tour : public QWidget {
    Q_OBJECT

public:
    /// `steps` is asked at each step, so that the words can suit the pack that is open by then.
    Tour(QWidget& window, std::function<QList<TourStep>()> steps);
    ~Tour() override;

    int step() const { return step_; }
    /// Past the last one, the tour ends.
    void goTo(int step);
    /// What it points at, in the window's coordinates; empty while that is hidden.
    QRect targetRect() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Shade;

    void leave();
    void place();

    std::function<QList<TourStep>()> steps_;
    int step_ = 0;
    QPointer<QWidget> target_;
    QPointer<Shade> shade_;
    QLabel* count_;
    QLabel* title_;
    QLabel* text_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace brick::app
