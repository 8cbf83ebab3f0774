#pragma once

#include "app/window/device/device_panel.h"
#include "cube/host/session.h"
#include "device/port_watcher.h"

#include <QPointer>

namespace brick::cube {
class CubeView;
class ShowRunner;
} // namespace brick::cube

namespace brick::editor {
class Document;
}

namespace brick::app {

class CubeGuide;

/// A real or simulated cube. Its port is not remembered, since the name may be another board's next time.
class CubePanel : public DevicePanel {
    Q_OBJECT

public:
    /// Those of the Cube menu.
    struct Actions {
        QAction* flash;
        QAction* live;
        QAction* edit;
    };

    CubePanel(const Actions& actions, editor::Document& document, cube::ShowRunner& runner, QWidget* parent);
    ~CubePanel() override;

    /// Without a port, the guide asks for one.
    void flash();

signals:
    /// The user wants the cube that plays in the window.
    void pageWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addActions();
    void connectSession();
    void connectToCube();
    void simulate(bool isBlank);
    void followSimulator();
    void openGuide(int step);
    void setLive(bool isLive);
    void showLights();
    void refresh();
    Summary summary() const;
    void showFacts();
    bool isFirmwareBehind() const;
    bool isDesignBehind() const;

    Actions actions_;
    editor::Document& document_;
    QPointer<cube::ShowRunner> runner_;
    cube::Session session_;
    PortWatcher watcher_;
    QTimer pictureTimer_;
    QString bundledVersion_;
    bool isSimulated_ = false;
    cube::CubeView* view_;
    CubeGuide* guide_ = nullptr;
    FactCard* design_;
    FactCard* firmware_;
    FactCard* games_;
    QWidget* comparison_ = nullptr;
    QAction* buildAction_ = nullptr;
    QAction* tryAction_ = nullptr;
    QAction* readyAction_ = nullptr;
    QAction* watchAction_ = nullptr;
    QAction* connectAction_ = nullptr;
    QAction* sendAction_ = nullptr;
    QAction* checkAction_ = nullptr;
};

} // namespace brick::app
