#pragma once

#include "app/window/device/device_panel.h"
#include "app/window/handheld/mirror.h"
#include "app/window/handheld/simulated_handheld.h"
#include "device/port_watcher.h"

namespace brick::editor {
class Document;
}
namespace brick::emulator {
class Preferences;
}
namespace brick::handheld {
class Session;
}

namespace brick::app {

class HandheldDetails;
class HandheldGuide;
class HandheldView;

/// A real or simulated handheld: how it stands, and the next sensible step.
class HandheldPanel : public DevicePanel {
    Q_OBJECT

public:
    /// Where the settings keep the port that was typed.
    static constexpr QLatin1String kPortSection{"handheld_port"};

    /// Those of the Handheld menu.
    struct Actions {
        QAction* send;
        QAction* fetch;
        QAction* mirror;
        QAction* live;
        QAction* backUp;
        QAction* restore;
        QAction* flash;
        QAction* build;
        QAction* simulate;
    };

    HandheldPanel(handheld::Session& session, const Actions& actions, editor::Document& document,
                  emulator::Preferences& preferences, QWidget* parent);
    ~HandheldPanel() override;

    const SimulatedHandheld& simulated() const { return simulated_; }
    /// Makes the port that is typed or picked the session's.
    void commitPort();

    void build();
    void simulate(bool isBlank);
    void previewBackup(const QString& path);

signals:
    void designWanted();
    void newGameWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class PackAge { Same, Older, Other, Unknown };

    void addActions();
    void connectSession();
    void followSimulator();
    HandheldGuide& guide();
    void connectToBoard();
    void listPorts();
    void followSession();

    void refresh();
    Summary connectedSummary() const;
    Summary absentSummary() const;
    PackAge packAge() const;
    void showFacts();
    void showBattery();
    void showPicture();

    handheld::Session& session_;
    Actions actions_;
    editor::Document& document_;
    emulator::Preferences& preferences_;
    SimulatedHandheld simulated_;
    Mirror screen_;
    PortWatcher watcher_;
    bool isFirmwareBehind_ = false;
    /// The checksum of the firmware for which that was worked out.
    quint32 checkedFirmware_ = 0;
    /// The last that the board told.
    Palette palette_;
    int batteryMillivolts_ = 0;
    bool isSimulated_ = false;

    HandheldView* view_;
    HandheldDetails* details_ = nullptr;
    HandheldGuide* guide_ = nullptr;
    FactCard* pack_;
    FactCard* firmware_;
    FactCard* battery_;
    FactCard* space_;
    QAction* readyAction_ = nullptr;
    QAction* setUpAction_ = nullptr;
    QAction* connectAction_ = nullptr;
    QAction* updateAction_ = nullptr;
    QAction* gameAction_ = nullptr;
    QAction* designAction_ = nullptr;
    QAction* checkAction_ = nullptr;
    QAction* wiringAction_ = nullptr;
    QAction* offAction_ = nullptr;
};

} // namespace brick::app
