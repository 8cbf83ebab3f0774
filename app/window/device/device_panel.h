#pragma once

#include "app/window/device/controls.h"
#include "app/window/device/job_bar.h"
#include "app/window/device/port_bar.h"
#include "app/window/device/simulator_bar.h"

class QMenu;
class QStackedWidget;

namespace brick::app {

class Guide;

/// One device's part of the Devices page: its picture, beside an overview or the guide, over the job and the
/// port.
class DevicePanel : public QWidget {
    Q_OBJECT

public:
    Simulator& simulator() const { return *simulator_; }
    PortBar& portBar() const { return *portBar_; }

    /// It is also logged.
    void showMessage(const QString& message, bool isError = false);

signals:
    /// What the panel would have shown, had it been visible.
    void notice(const QString& message);

protected:
    /// What the overview says and offers.
    struct Summary {
        QString title;
        QString text;
        /// The next sensible step.
        QAction* primary = nullptr;
        QList<QAction*> others;
        /// Whether the facts and details are shown, or else the introduction.
        bool hasFacts = false;
    };

    /// `backdrop` is behind the picture; if invalid, one that suits the theme.
    DevicePanel(const QColor& backdrop, QWidget* parent);

    void setPicture(QWidget* picture);
    QMenu& moreMenu() const { return *moreMenu_; }
    /// One that only the panel offers.
    QAction* makeAction(const QString& text, const std::function<void()>& run);
    JobBar& jobBar() const { return *jobBar_; }
    SimulatorBar& simulatorBar() const { return *simulatorBar_; }
    /// Stands where the facts will be.
    DeviceCard& introduction() const { return *introduction_; }
    FactCard* addFact(const QString& caption);
    void setDetails(QWidget* details);

    void showSummary(const Summary& summary);
    void showFailure(const QString& title, const QString& text);
    /// It replaces the overview until it is closed.
    void showGuide(Guide& guide);
    void showOverview();

    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeOverview();
    /// The simulator's temporary path would mean nothing to the user.
    QString withoutSimulatedPort(QString text) const;

    Simulator* simulator_;
    QColor backdrop_;
    QMenu* moreMenu_;
    QWidget* stage_ = new QWidget;
    QBoxLayout* stageColumn_;
    SimulatorBar* simulatorBar_;
    QStackedWidget* stack_;
    DeviceLabel* title_ = new DeviceLabel(DeviceLabel::Kind::Title);
    DeviceLabel* text_ = new DeviceLabel(DeviceLabel::Kind::Minor);
    DeviceButton* main_ = new DeviceButton(DeviceButton::Kind::Main);
    std::array<DeviceButton*, 3> others_{};
    DeviceCard* introduction_ = new DeviceCard;
    QWidget* facts_ = new QWidget;
    QBoxLayout* factRow_;
    QBoxLayout* overviewColumn_ = nullptr;
    JobBar* jobBar_ = new JobBar;
    PortBar* portBar_ = new PortBar;
};

} // namespace brick::app
