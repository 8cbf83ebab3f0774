#pragma once

#include "app/window/device/check_list.h"
#include "device/port_watcher.h"

namespace brick {
class Simulator;
}
namespace brick::cube {
class Session;
}

namespace brick::app {

class PortBar;

/// From the kit to a cube whose every light has been seen to work.
class CubeGuide : public Guide {
    Q_OBJECT

public:
    enum StepName { Parts, PlugIn, Flash, Check };

    CubeGuide(cube::Session& session, PortBar& portBar, Simulator& simulator);

signals:
    void flashWanted();
    void simulatorWanted();
    void checkBegan();

protected:
    Prompt prompt() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Prompt plugInPrompt();
    Prompt checkPrompt();
    bool hasPort() const;
    void startCheck();
    void sendPattern();

    cube::Session& session_;
    PortBar& portBar_;
    Simulator& simulator_;
    PortWatcher watcher_;
    /// The cube drops a pattern that is not sent again.
    QTimer patternTimer_;
    Sighting* sighting_ = new Sighting;
    CheckList* checks_ = new CheckList;
    bool isFlashing_ = false;
};

} // namespace brick::app
