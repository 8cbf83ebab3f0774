#pragma once

#include "app/window/help/tour.h"
#include "editor/document/document.h"
#include "emulator/preferences.h"

class QMainWindow;
class QMenu;

namespace brick::app {

/// What the tour points at, in its order.
struct TourTargets {
    TourTarget templates;
    TourTarget assets;
    TourTarget canvas;
    TourTarget phone;
    TourTarget tabs;
};

/// The manual, the shortcuts and the tour. Nothing of them is made until it is asked for.
class HelpMenu : public QObject {
    Q_OBJECT

public:
    HelpMenu(QMainWindow& window, QMenu& menu, const editor::Document& document,
             const emulator::Preferences& preferences, TourTargets targets);

    void startTour();
    /// A new pack is open, which is what the tour's first step asks for.
    void packStarted();

private:
    void showManual();
    QList<TourStep> tourSteps() const;

    QMainWindow& window_;
    const editor::Document& document_;
    TourTargets targets_;
    QWidget* manual_ = nullptr;
    QPointer<Tour> tour_;
};

} // namespace brick::app
