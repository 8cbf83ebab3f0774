#include "app/window/device/simulator_bar.h"

#include "app/window/device/drawing.h"
#include "support/literals.h"

#include <QAction>
#include <QBoxLayout>

namespace brick::app {
namespace {

Drawing drawCable(bool isPlugged, const DrawingColours& colours) {
    Drawing drawing({64, 20});
    const int plug = isPlugged ? 32 : 16;
    const QRgb colour = isPlugged ? colours.accent : colours.minor;
    drawing.line(u"M2 10H%1"_s.arg(plug), colour, 3);
    drawing.box(QRectF(plug + 16, 6, 9, 8), colours.minor);
    drawing.box(QRectF(plug, 3, 18, 14), colour, 3);
    drawing.box({51, 0, 12, 20}, colours.ink, 2);
    return drawing;
}

} // namespace

SimulatorBar::SimulatorBar(Simulator& simulator)
    : simulator_(simulator), cableAction_(new QAction(this)),
      cable_(new DrawingView(
          tr("Cable"),
          [&simulator](const auto& colours) { return drawCable(simulator.isPlugged(), colours); })),
      buttons_(new QHBoxLayout) {
    connect(cableAction_, &QAction::triggered, this, [this] {
        if (simulator_.isPlugged())
            return simulator_.send(u"unplug"_s);
        simulator_.send(u"plug"_s);
        emit plugged();
    });
    auto* stop = new DeviceButton(DeviceButton::Kind::Minor, tr("Stop"));
    stop->setToolTip(tr("End the simulator, and forget what its board holds."));
    connect(stop, &QAbstractButton::clicked, &simulator, &Simulator::stop);
    cable_->setFixedSize(52, 16);
    status_->setWordWrap(false);
    status_->setObjectName(u"simulatorStatus"_s);

    buttons_->setSpacing(6);
    buttons_->addWidget(cable_);
    buttons_->addWidget(status_, 1);
    auto* cable = new DeviceButton(DeviceButton::Kind::Plain, cableAction_);
    cableAction_->setText(tr("Pull cable"));
    cable->setMinimumWidth(cable->sizeHint().width());
    buttons_->addWidget(cable);
    buttons_->addWidget(stop);
    column().setContentsMargins(12, 5, 6, 5);
    column().addLayout(buttons_);
    connect(&simulator, &Simulator::changed, this, &SimulatorBar::refresh);
    refresh();
}

DeviceButton* SimulatorBar::addButton(const QString& text, const QString& hint) {
    auto* button = new DeviceButton(DeviceButton::Kind::Plain, text);
    button->setToolTip(hint);
    buttons_->insertWidget(buttons_->count() - 1, button);
    return button;
}

void SimulatorBar::resizeEvent(QResizeEvent* /*event*/) {
    fitStatus();
}

void SimulatorBar::fitStatus() {
    // With no room for the words, the cable's tool tip has them.
    status_->setVisible(width() - minimumSizeHint().width() >= status_->sizeHint().width());
}

void SimulatorBar::refresh() {
    const QString state = simulator_.state()[u"state"].toString();
    const bool isPlugged = simulator_.isPlugged();
    setHidden(!simulator_.isRunning());
    cableAction_->setText(isPlugged ? tr("Pull cable") : tr("Plug in"));
    cable_->update();
    status_->setText(state.isEmpty()       ? tr("Simulator: starting")
                     : state == u"drive"   ? tr("Simulator: shows its drive")
                     : state == u"blank"   ? tr("Simulator: no firmware yet")
                     : state == u"dormant" ? tr("Simulator: switched off")
                     : state == u"off"     ? tr("Simulator: no power")
                     : isPlugged           ? tr("Simulator: running on USB")
                                           : tr("Simulator: running on its battery"));
    cable_->setToolTip(status_->text());
    fitStatus();
}

} // namespace brick::app
