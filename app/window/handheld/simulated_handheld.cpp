#include "app/window/handheld/simulated_handheld.h"

#include "app/window/device/simulator_bar.h"
#include "app/window/handheld/handheld_picture.h"
#include "core/link/messages.h"
#include "handheld/host/wiring_text.h"
#include "support/bytes.h"
#include "support/folders.h"
#include "support/literals.h"

#include <QDir>
#include <QJsonArray>
#include <QMenu>
#include <QStandardPaths>

#include <cmath>

namespace brick::app {
namespace {

/// In the form that the simulator takes.
QString circuitSettings(const handheld::Wiring& wiring) {
    QStringList settings;
    for (const auto& [name, value] : handheld::settingsOf(wiring))
        settings += name + u'=' + value;
    return settings.join(u',');
}

} // namespace

SimulatedHandheld::SimulatedHandheld(Simulator& simulator, SimulatorBar& bar) : simulator_(simulator) {
    DeviceButton* power = bar.addButton(tr("Power"), tr("Switch the board off, or on."));
    connect(power, &QAbstractButton::clicked, this, &SimulatedHandheld::pressPower);
    DeviceButton* bootsel =
        bar.addButton(u"BOOTSEL"_s, tr("Hold the Pico's button down. Then plug the cable in."));
    bootsel->setCheckable(true);
    connect(bootsel, &QAbstractButton::toggled, this,
            [this](bool isHeld) { simulator_.send(isHeld ? u"down bootsel"_s : u"up bootsel"_s); });
    connect(&bar, &SimulatorBar::plugged, bootsel, [bootsel] { bootsel->setChecked(false); });
    addFaults(
        *bar.addButton(tr("Faults"), tr("Make a mistake in the wiring, to see what the check says of it.")));

    connect(&simulator, &Simulator::seen, this, &SimulatedHandheld::followLook);
    connect(&simulator, &Simulator::changed, this, [this, power] {
        power->setEnabled(isPlugged() || circuit_.power != handheld::PowerCircuit::Usb);
        followLook();
    });
}

void SimulatedHandheld::addFaults(DeviceButton& button) {
    using handheld::PinRole;
    auto* menu = new QMenu(&button);
    button.setMenu(menu);
    const auto add = [&](const QString& text, const std::function<QString()>& settings) {
        menu->addAction(text, this, [this, settings] { simulator_.send(u"wire "_s + settings()); });
    };
    add(tr("A loose display wire"), [] { return u"data=none"_s; });
    add(tr("The display upside down"),
        [this] { return u"rotation=%1"_s.arg(circuit_.isUpsideDown ? 0 : 180); });
    add(tr("A loose key wire"), [] { return u"row2=none"_s; });
    add(tr("Two key wires swapped"), [this] {
        return u"column1=%1,column2=%2"_s.arg(int(circuit_.pin(PinRole::Column2)))
            .arg(int(circuit_.pin(PinRole::Column1)));
    });
    add(tr("A loose buzzer"), [] { return u"buzzer=none"_s; });
    menu->addSeparator();
    add(tr("Mend all"), [this] { return circuitSettings(circuit_); });
}

Result<> SimulatedHandheld::start(bool isBlank) {
    if (isRunning())
        simulator_.stop();
    circuit_ = handheld::presetNamed(u"v1"_s).valueOr({});
    return launch(isBlank);
}

Result<> SimulatedHandheld::setCircuit(const handheld::Wiring& circuit) {
    if (!isRunning() || std::exchange(circuit_, circuit) == circuit)
        return {};
    return launch(true);
}

Result<> SimulatedHandheld::launch(bool isBlank) {
    const QString script = simulatorPath(u"handheld/simulator/main.js"_s);
    const QString firmware = bundledFirmwarePath(u"brickphone.uf2"_s);
    if (script.isEmpty() || firmware.isEmpty())
        return Problem{
            tr("This build cannot simulate the handheld. Add that with “%1”.").arg(u"scripts/run")};
    const QString node = QStandardPaths::findExecutable(u"node"_s);
    if (node.isEmpty())
        return Problem{
            tr("The simulator needs Node.js, which is not installed. Install it with “%1”, and try again.")
                .arg(u"sudo apt install nodejs")};
    QStringList arguments{script, u"--build"_s, QDir::cleanPath(script + u"/../../.."_s)};
    arguments << u"--board"_s << u"breadboard"_s << u"--wiring"_s << circuitSettings(circuit_);
    return simulator_.start(
        node, arguments + (isBlank ? QStringList{u"--blank"_s} : QStringList{u"--firmware"_s, firmware}));
}

bool SimulatedHandheld::isRunning() const {
    return simulator_.isRunning();
}

bool SimulatedHandheld::isPlugged() const {
    return simulator_.isPlugged();
}

bool SimulatedHandheld::showsDrive() const {
    return isPlugged() && stateName() == u"drive";
}

QString SimulatedHandheld::port() const {
    return simulator_.port();
}

QString SimulatedHandheld::drive() const {
    return isRunning() ? port() + u"-drive"_s : QString();
}

QString SimulatedHandheld::stateName() const {
    return simulator_.state()[u"state"].toString();
}

void SimulatedHandheld::setKey(Key key, bool isDown) {
    // The board's clock may lag, and a click must still outlast the contact's bounce.
    simulator_.send(u"%1 %2; skip 30"_s.arg(isDown ? u"down"_s : u"up"_s, toQString(nameOf(key))));
}

void SimulatedHandheld::pressPower() {
    if (circuit_.has(handheld::PinRole::Latch))
        simulator_.send(u"down power; skip 1300; up power"_s);
    else
        simulator_.send(stateName() == u"off" ? u"on"_s : u"off"_s);
}

Palette SimulatedHandheld::lookOf(const Palette& palette) const {
    const QJsonObject& state = simulator_.state();
    const QJsonArray lights = state[u"backlight"].toArray();
    const bool isLit =
        std::any_of(lights.begin(), lights.end(), [](const auto& level) { return level.toDouble() > 0; });
    // These undo what the firmware makes of a contrast.
    const int voltage = state[u"panelVoltage"].toInt();
    const int contrast =
        circuit_.display == handheld::Display::Pcd8544 ? kDefaultContrast + (voltage - 63) / 3 : voltage / 16;
    return asSeen(palette, circuit_.display, contrast, isLit);
}

void SimulatedHandheld::followLook() {
    const QJsonObject& state = simulator_.state();
    publishFrame(link::canvasIn(asSpan(QByteArray::fromHex(state[u"panel"].toString().toLatin1())))
                     .value_or(Canvas()));
    if (const double hertz = state[u"tone"].toDouble(); std::exchange(hertz_, hertz) != hertz)
        buzzer_.play(hertz > 0 ? Tone{Pitch(std::lround(69 + 12 * std::log2(hertz / 440))), Millis(1000)}
                               : Tone{});
}

} // namespace brick::app
