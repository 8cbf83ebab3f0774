#include "app/window/cube/cube_guide.h"

#include "app/window/cube/cube_drawings.h"
#include "app/window/device/port_bar.h"
#include "cube/host/session.h"
#include "device/simulator.h"
#include "support/literals.h"

#include <QBoxLayout>

namespace brick::app {

CubeGuide::CubeGuide(cube::Session& session, PortBar& portBar, Simulator& simulator)
    : session_(session), portBar_(portBar), simulator_(simulator) {
    addStep({tr("Parts"),
             makePartsList(
                 {{1, tr("Rainbowduino v3.0"), tr("Seeed's LED driver board, with an ATmega328.")},
                  {1, tr("Rainbow Cube, 4×4×4"),
                   tr("Seeed's 64 RGB lights on their base. It is sold assembled, or as a kit to solder.")},
                  {1, tr("Mini-USB cable"), tr("One that carries data. It also powers the cube.")}})});

    auto* plugIn = new QWidget;
    auto* column = new QVBoxLayout(plugIn);
    column->addWidget(new DrawingView(tr("The Rainbowduino"), drawCubeBoard), 1);
    column->addWidget(sighting_);
    addStep({tr("Plug in"), plugIn});

    auto* flash = new DeviceCard;
    flash->column().setSpacing(18);
    flash->column().addLayout(
        makePoint(u"1"_s, tr("Write"),
                  tr("The program on the board is replaced by the snake, with the open pack's design.")));
    flash->column().addLayout(makePoint(u"2"_s, tr("Verify"), tr("All of it is read back and compared.")));
    flash->column().addLayout(makePoint(
        u"3"_s, tr("Start"),
        tr("The boot loader is never written. If the cable comes out, plug it in and flash again.")));
    flash->column().addStretch();
    addStep({tr("Flash"), flash});
    addStep({tr("Check"), checks_});

    connect(&session, &cube::Session::changed, this, [this] {
        if (step() == Flash && isFlashing_ && !session_.isBusy() && session_.isConnected())
            open(Check);
        isFlashing_ = session_.isBusy() && (isFlashing_ || session_.isFlashing());
        refresh();
    });
    connect(&portBar, &PortBar::portEdited, this, &CubeGuide::refresh);
    connect(&simulator, &Simulator::changed, this, &CubeGuide::refresh);
    connect(&watcher_, &PortWatcher::changed, this, &CubeGuide::refresh);
    connect(checks_, &CheckList::moved, this, &CubeGuide::refresh);
    connect(checks_, &CheckList::moved, this, &CubeGuide::sendPattern);
    connect(this, &Guide::stepChanged, this, [this] {
        if (step() == Check)
            startCheck();
    });
    patternTimer_.setInterval(200);
    connect(&patternTimer_, &QTimer::timeout, this, &CubeGuide::sendPattern);
}

void CubeGuide::showEvent(QShowEvent* /*event*/) {
    patternTimer_.start();
}

void CubeGuide::hideEvent(QHideEvent* /*event*/) {
    patternTimer_.stop();
}

bool CubeGuide::hasPort() const {
    return simulator_.isRunning() ? simulator_.isPlugged() : !portBar_.port().isEmpty();
}

Guide::Prompt CubeGuide::prompt() {
    switch (step()) {
    case Parts:
        return {tr("What you need"), tr("There is nothing to wire: the cube plugs into its board."), next()};
    case PlugIn:
        return plugInPrompt();
    case Flash:
        return {tr("Flash the firmware"),
                hasPort() ? tr("This takes about ten seconds.") : tr("Plug the cube in first."),
                offerIf(hasPort() && !session_.isBusy(), tr("Flash"), [this] { emit flashWanted(); }),
                {},
                !session_.isBusy()};
    default:
        return checkPrompt();
    }
}

Guide::Prompt CubeGuide::plugInPrompt() {
    const QStringList ports = cube::likelyPorts();
    if (hasPort())
        sighting_->report(Health::Good, simulator_.isRunning()
                                            ? tr("The simulated cube is plugged in.")
                                            : tr("The cube's port is %1.").arg(portBar_.port()));
    else if (simulator_.isRunning() || ports.isEmpty())
        sighting_->report(Health::Unknown, tr("Waiting for the cube's port to appear…"));
    else
        sighting_->report(
            Health::Warning,
            tr("Found: %1. Pick the cube's port below. Other devices look the same on USB, so if in "
               "doubt, unplug the cube and see which port goes.")
                .arg(ports.join(u", ")));
    return {tr("Put it together and plug it in"), tr("Unplug the board before you seat the cube on it."),
            next(hasPort()),
            hasPort() || simulator_.isRunning() || !kCanSimulate
                ? Offer()
                : Offer{tr("Try without a board"), [this] { emit simulatorWanted(); }}};
}

Guide::Prompt CubeGuide::checkPrompt() {
    const QString title = tr("Check the lights");
    if (checks_->isFinished())
        return {title, tr("The cube now plays by itself."), {tr("Finish"), [this] { emit closed(); }}};
    const bool isReady = session_.isConnected();
    checks_->setEnabled(isReady);
    return {title,
            isReady ? tr("Look at the cube from all sides.")
                    : tr("The cube is not connected. Plug it in again."),
            offerIf(isReady, tr("Yes"), [this] { checks_->pass(); }),
            offerIf(isReady, tr("Skip"), [this] { checks_->skip(); })};
}

void CubeGuide::startCheck() {
    const auto colour = [&](const QString& name, const QString& question) {
        return CheckList::Check{
            name,
            question,
            nullptr,
            {checks_->symptom(
                 tr("One light is dark"),
                 tr("One of its four legs is not soldered, or the light is in the wrong way round.")),
             checks_->symptom(
                 tr("Two upright rods are dark"),
                 tr("Each pair of rods has one pin for each colour. Unplug the board, and look for a bent or "
                    "unsoldered pin in the two sockets.")),
             checks_->symptom(tr("Half a layer or more is dark"),
                              tr("Each half of a layer has one supply pin, and the wires "
                                 "from it. If all is dark, the cube is "
                                 "not seated, or is turned round on its board."))}};
    };
    emit checkBegan();
    checks_->start(
        {colour(tr("Red"), tr("Are all 64 lights red?")),
         colour(tr("Green"), tr("Are all 64 lights green?")),
         colour(tr("Blue"), tr("Are all 64 lights blue?")),
         {tr("Layers"),
          tr("From the bottom up, are the layers red, green, blue and white?"),
          nullptr,
          {checks_->symptom(
              tr("They are in another order"),
              tr("Two of the wires that rise from the base to the layers have changed places."))}}});
}

void CubeGuide::sendPattern() {
    constexpr quint8 kLevel = 120;
    constexpr std::array<cube::Light, 4> kColours{
        {{kLevel, 0, 0}, {0, kLevel, 0}, {0, 0, kLevel}, {kLevel, kLevel, kLevel}}};
    if (step() != Check || checks_->isFinished())
        return;
    cube::Frame frame;
    for (cube::Cell cell = 0; cell < cube::kCellCount; ++cell)
        frame.lights[cell] = kColours.at(checks_->current() < 3 ? checks_->current() : cube::zOf(cell));
    session_.sendFrame(frame);
}

} // namespace brick::app
