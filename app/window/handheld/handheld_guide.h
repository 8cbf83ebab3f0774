#pragma once

#include "app/window/device/guide.h"
#include "device/port_watcher.h"
#include "handheld/host/flashing.h"

class QButtonGroup;

namespace brick::handheld {
class Session;
}

namespace brick::app {

class HardwareCheck;
class PortBar;
class SimulatedHandheld;
class WiringForm;

/// From a bag of parts to a handheld that has been seen to work. It never guesses the hardware.
class HandheldGuide : public Guide {
    Q_OBJECT

public:
    enum StepName { Hardware, Parts, Wires, PlugIn, Flash, Check };

    HandheldGuide(handheld::Session& session, SimulatedHandheld& simulated, PortBar& portBar);

    /// None until the user has chosen.
    const std::optional<handheld::Wiring>& wiring() const { return wiring_; }
    void setWiring(const std::optional<handheld::Wiring>& wiring);
    /// Opens the wiring's form, to change what the connected board has.
    void editWiring();
    using Guide::refresh;

protected:
    Prompt prompt() override;

private:
    /// The board that would be flashed now.
    struct Target {
        Health health = Health::Unknown;
        QString text;
        /// Without its firmware; none if there is no such board.
        std::optional<handheld::FlashPlan> plan;
    };

    QWidget* makeHardwareStep();
    QWidget* makeWiringStep();
    QWidget* makePlugInStep();
    QWidget* makeFlashStep();
    void enterStep();

    Prompt wiringPrompt();
    Prompt plugInPrompt();
    Prompt flashPrompt();
    Prompt checkPrompt();
    Target findTarget() const;
    Target findRealTarget() const;
    void flash(handheld::FlashPlan plan);

    handheld::Session& session_;
    SimulatedHandheld& simulated_;
    PortBar& portBar_;
    PortWatcher watcher_;
    std::optional<handheld::Wiring> wiring_;
    /// The drive's, if the user has named it.
    QString folder_;
    /// The step was opened for the connected board's wiring alone.
    bool isRewiring_ = false;
    /// A job of this guide's has been started, and has not succeeded yet.
    bool isWriting_ = false;

    QButtonGroup* hardware_;
    QWidget* parts_ = new QWidget;
    QWidget* partsList_ = nullptr;
    QWidget* drawing_ = nullptr;
    WiringForm* form_;
    DeviceLabel* problems_ = new DeviceLabel(DeviceLabel::Kind::Body);
    Sighting* sighting_ = new Sighting;
    Sighting* flashSighting_ = new Sighting;
    DeviceLabel* firmwareText_ = new DeviceLabel(DeviceLabel::Kind::Heading);
    HardwareCheck* check_;
};

} // namespace brick::app
