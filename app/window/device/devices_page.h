#pragma once

#include "app/window/device/controls.h"

class QButtonGroup;
class QStackedWidget;

namespace brick::app {

/// A strip of devices to choose from, beside the panel of the chosen one.
class DevicesPage : public QWidget {
    Q_OBJECT

public:
    DevicesPage();

    /// `panel` is called each time that the device is chosen, and first makes it.
    void add(const QString& name, PictureButton::Picture picture, std::function<QWidget*()> panel);
    void open(int index);

    QSize sizeHint() const override { return {1280, 700}; }

private:
    QBoxLayout* strip_;
    QButtonGroup* buttons_;
    QStackedWidget* stack_;
    QList<std::function<QWidget*()>> panels_;
};

} // namespace brick::app
