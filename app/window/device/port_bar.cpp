#include "app/window/device/port_bar.h"

#include "app/window/device/controls.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTime>

namespace brick::app {

PortBar::PortBar()
    : portRow_(new QWidget), port_(new QComboBox),
      connectButton_(new DeviceButton(DeviceButton::Kind::Minor)), log_(new QPlainTextEdit) {
    constexpr int kLogLines = 500;
    log_->setAccessibleName(tr("Log"));
    log_->setReadOnly(true);
    log_->setMaximumBlockCount(kLogLines);
    log_->setFixedHeight(7 * fontMetrics().lineSpacing());
    makeLogFollow();
    auto* fold = new DeviceButton(DeviceButton::Kind::Minor, tr("Show log"));
    connect(fold, &QAbstractButton::clicked, this, [this, fold] {
        log_->setVisible(log_->isHidden());
        fold->setText(log_->isHidden() ? tr("Show log") : tr("Hide log"));
    });

    port_->setAccessibleName(tr("Port"));
    port_->setEditable(true);
    port_->setInsertPolicy(QComboBox::NoInsert);
    port_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    port_->setMinimumContentsLength(20);
    port_->lineEdit()->setPlaceholderText(tr("Pick or type a port"));
    connect(port_, &QComboBox::editTextChanged, this, &PortBar::portEdited);
    connect(port_->lineEdit(), &QLineEdit::returnPressed, this, &PortBar::connectClicked);
    connect(connectButton_, &QAbstractButton::clicked, this,
            [this] { isConnected_ ? emit disconnectClicked() : emit connectClicked(); });
    auto* portLayout = new QHBoxLayout(portRow_);
    portLayout->setContentsMargins({});
    portLayout->addWidget(port_);
    portLayout->addWidget(connectButton_);

    auto* row = new QHBoxLayout;
    row->addWidget(fold);
    row->addStretch();
    row->addWidget(portRow_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(log_);
    column->addLayout(row);
    log_->hide();
}

void PortBar::makeLogFollow() {
    // QPlainTextEdit follows only while it is at its end, and it loses that place when it is resized.
    QScrollBar* bar = log_->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { isLogFollowing_ = bar->sliderPosition() == bar->maximum(); });
    connect(
        bar, &QScrollBar::rangeChanged, this,
        [this, bar] {
            if (isLogFollowing_)
                bar->setValue(bar->maximum());
        },
        Qt::QueuedConnection);
}

QString PortBar::port() const {
    return port_->currentText().trimmed();
}

void PortBar::setPort(const QString& path) {
    if (path != port())
        port_->setEditText(path);
}

void PortBar::setPortList(const QStringList& paths) {
    const QSignalBlocker quiet(port_);
    const QString typed = port_->currentText();
    port_->clear();
    port_->addItems(paths);
    port_->setCurrentIndex(-1);
    port_->setEditText(typed);
}

bool PortBar::isPortListed() const {
    return port_->findText(port()) >= 0;
}

void PortBar::setState(bool isConnected, bool isBusy, bool isSimulated) {
    isConnected_ = isConnected;
    portRow_->setHidden(isSimulated);
    portRow_->setEnabled(!isBusy);
    connectButton_->setText(isConnected ? tr("Disconnect") : tr("Connect"));
    connectButton_->setEnabled(isConnected || !port().isEmpty());
}

void PortBar::log(const QString& line) {
    log_->appendPlainText(QTime::currentTime().toString() + u"  "_s + line);
}

void PortBar::logFromBoard(const QString& line) {
    log(tr("Board: %1").arg(line));
}

} // namespace brick::app
