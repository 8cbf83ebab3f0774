#pragma once

#include "app/window/device/controls.h"
#include "device/simulator.h"

namespace brick::app {

/// What the user's hands would do to a real board: its cable and its buttons. Hidden while nothing is
/// simulated.
class SimulatorBar : public DeviceCard {
    Q_OBJECT

public:
    explicit SimulatorBar(Simulator& simulator);

    /// Pulls the cable, or plugs it in.
    QAction* cableAction() const { return cableAction_; }
    DeviceButton* addButton(const QString& text, const QString& hint);

signals:
    /// The simulator has just been told to plug the cable in.
    void plugged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitStatus();

    Simulator& simulator_;
    QAction* cableAction_;
    QWidget* cable_;
    DeviceLabel* status_ = new DeviceLabel(DeviceLabel::Kind::Body);
    QBoxLayout* buttons_;
};

} // namespace brick::app
