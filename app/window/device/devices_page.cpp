#include "app/window/device/devices_page.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QStackedWidget>

namespace brick::app {

DevicesPage::DevicesPage()
    : strip_(new QVBoxLayout), buttons_(new QButtonGroup(this)), stack_(new QStackedWidget) {
    strip_->setContentsMargins(10, 10, 10, 10);
    strip_->setSpacing(8);
    strip_->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(strip_);
    row->addWidget(stack_, 1);
    connect(buttons_, &QButtonGroup::idClicked, this, &DevicesPage::open);
}

void DevicesPage::add(const QString& name, PictureButton::Picture picture, std::function<QWidget*()> panel) {
    auto* button = new PictureButton(name, {}, std::move(picture));
    buttons_->addButton(button, int(panels_.size()));
    strip_->insertWidget(int(panels_.size()), button);
    panels_ += std::move(panel);
}

void DevicesPage::open(int index) {
    QWidget* panel = panels_[index]();
    if (stack_->indexOf(panel) < 0)
        stack_->addWidget(panel);
    stack_->setCurrentWidget(panel);
    buttons_->button(index)->setChecked(true);
    setFocusProxy(panel);
}

} // namespace brick::app
