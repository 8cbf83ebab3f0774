#pragma once

#include <QPointF>
#include <QTimer>

#include <optional>

class QKeyEvent;
class QMainWindow;
class QMouseEvent;
class QWidget;

namespace brick::app {

class Pages;
class PlayPage;

/// Full screen for the phone: the ways in and out, and putting the menu bar and the pointer away.
class FullScreen : public QObject {
public:
    FullScreen(QMainWindow& window, const Pages& pages, PlayPage& page);

    static void toggle(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool leavesAt(const QKeyEvent& press) const;
    void followClicks(const QMouseEvent& event);
    void showMenus(bool isWanted);

    QMainWindow& window_;
    const Pages& pages_;
    PlayPage& page_;
    /// Where the second press of a double click is being held.
    std::optional<QPointF> doubleClick_;
    QTimer pointerTimer_;
};

} // namespace brick::app
