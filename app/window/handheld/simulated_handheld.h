#pragma once

#include "emulator/buzzer/buzzer.h"
#include "emulator/phone_source.h"
#include "handheld/wiring/wiring.h"
#include "support/result.h"

namespace brick {
class Simulator;
}

namespace brick::app {

class DeviceButton;
class SimulatorBar;

/// The simulated handheld's circuit: what is on its glass, its keys and its buttons. None of this goes
/// through the serial port.
class SimulatedHandheld : public emulator::PhoneSource {
    Q_OBJECT

public:
    /// Adds the handheld's buttons to `bar`.
    SimulatedHandheld(Simulator& simulator, SimulatorBar& bar);

    /// With a new flash, which is empty or holds the firmware.
    Result<> start(bool isBlank);
    /// Moves its Pico, with all that that holds, to another circuit.
    Result<> setCircuit(const handheld::Wiring& circuit);
    const handheld::Wiring& circuit() const { return circuit_; }

    bool isRunning() const;
    bool isPlugged() const;
    bool showsDrive() const;
    QString port() const;
    QString drive() const;

    /// How `palette` looks on its glass now.
    Palette lookOf(const Palette& palette) const;
    bool isSounding() const { return hertz_ > 0; }
    void setMuted(bool isMuted) { buzzer_.setMuted(isMuted); }

    void setKey(Key key, bool isDown) override;

private:
    Result<> launch(bool isBlank);
    void addFaults(DeviceButton& button);
    void pressPower();
    void followLook();
    QString stateName() const;

    Simulator& simulator_;
    handheld::Wiring circuit_;
    emulator::Buzzer buzzer_;
    double hertz_ = 0;
};

} // namespace brick::app
