#include "app/window/device/device_dock.h"

#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTime>
#include <QToolButton>
#include <QVBoxLayout>

namespace brick::app {
namespace {

constexpr int kLogLines = 500;
/// A list of dropped score tables could otherwise fill the dock.
constexpr int kLongestMessage = 400;

/// For text that comes from a board or holds a path, which must not be read as markup or widen the dock.
QLabel* makePlainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(1);
    return label;
}

QPalette errorPalette() {
    QPalette palette;
    palette.setColor(QPalette::WindowText, editor::kErrorColour);
    return palette;
}

QLayout* makeButtonRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumHeight(2 * button->fontMetrics().height());
        row->addWidget(button, 1);
    }
    return row;
}

} // namespace

DeviceDock::DeviceDock(const QString& title, const QList<QList<QAction*>>& rows, QWidget* parent)
    : QDockWidget(title, parent), port_(new QComboBox), connectButton_(new QPushButton),
      title_(makePlainLabel("title")), details_(makePlainLabel("details")), stage_(makePlainLabel("stage")),
      progress_(new QProgressBar), failureTitle_(makePlainLabel("failureTitle")),
      failure_(makePlainLabel("failure")), message_(makePlainLabel("message")),
      status_(makePlainLabel("status")), log_(new QPlainTextEdit) {
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    failureTitle_->setFont(bold);
    log_->setAccessibleName(tr("Log"));
    log_->setReadOnly(true);
    log_->setMaximumBlockCount(kLogLines);
    log_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    makeLogFollow();

    auto* content = new QWidget;
    content->setMinimumWidth(44 * fontMetrics().averageCharWidth());
    auto* column = new QVBoxLayout(content);
    column->addLayout(makePortRow());
    column->addWidget(title_);
    column->addWidget(details_);
    for (const QList<QAction*>& row : rows)
        column->addLayout(makeButtonRow(row));
    column->addWidget(makeProgressRow());
    column->addWidget(makeFailurePanel());
    column->addWidget(message_);
    column->addWidget(log_, 1);
    column->addWidget(status_);
    setWidget(content);
}

void DeviceDock::addTo(QMainWindow& window) {
    window.addDockWidget(Qt::RightDockWidgetArea, this);
    // The dock takes its room from the desktop rather than from the page.
    if (!window.isMaximized() && !window.isFullScreen())
        window.resize((window.size() + QSize(sizeHint().width(), 0))
                          .boundedTo(window.screen()->availableSize().expandedTo(window.size())));
}

QLayout* DeviceDock::makePortRow() {
    port_->setAccessibleName(tr("Port"));
    port_->setEditable(true);
    port_->setInsertPolicy(QComboBox::NoInsert);
    port_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    port_->lineEdit()->setPlaceholderText(tr("Serial port"));
    connect(port_->lineEdit(), &QLineEdit::returnPressed, this, &DeviceDock::connectClicked);
    connect(connectButton_, &QPushButton::clicked, this,
            [this] { isConnected_ ? emit disconnectClicked() : emit connectClicked(); });
    auto* row = new QHBoxLayout;
    row->addWidget(port_, 1);
    row->addWidget(connectButton_);
    return row;
}

QWidget* DeviceDock::makeProgressRow() {
    progress_->setAccessibleName(tr("Progress"));
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &DeviceDock::cancelClicked);
    progressRow_ = new QWidget;
    auto* grid = new QGridLayout(progressRow_);
    grid->setContentsMargins({});
    grid->addWidget(stage_, 0, 0, 1, 2);
    grid->addWidget(progress_, 1, 0);
    grid->addWidget(cancel, 1, 1);
    return progressRow_;
}

QWidget* DeviceDock::makeFailurePanel() {
    failureTitle_->setPalette(errorPalette());
    auto* retry = new QPushButton(tr("Retry"));
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(retry, &QPushButton::clicked, this, &DeviceDock::retryClicked);
    connect(dismiss, &QPushButton::clicked, this, &DeviceDock::dismissClicked);
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(frame);
    grid->addWidget(failureTitle_, 0, 0, 1, 2);
    grid->addWidget(failure_, 1, 0, 1, 2);
    grid->addWidget(retry, 2, 0);
    grid->addWidget(dismiss, 2, 1);
    frame->hide();
    failurePanel_ = frame;
    return frame;
}

void DeviceDock::makeLogFollow() {
    // QPlainTextEdit follows only while it is at its end, and it loses that place when it is made shorter.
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

QString DeviceDock::port() const {
    return port_->currentText().trimmed();
}

void DeviceDock::setPort(const QString& path) {
    port_->setEditText(path);
}

bool DeviceDock::isPortListed() const {
    return port_->findText(port()) >= 0;
}

void DeviceDock::setPortList(const QStringList& paths) {
    const QString typed = port_->currentText();
    port_->clear();
    port_->addItems(paths);
    port_->setEditText(typed);
}

void DeviceDock::showState(const State& state) {
    isConnected_ = state.isConnected;
    title_->setText(state.title);
    details_->setText(state.details);
    port_->setEnabled(!state.isBusy);
    connectButton_->setEnabled(!state.isBusy);
    connectButton_->setText(state.isConnected ? tr("Disconnect") : tr("Connect"));
    progressRow_->setVisible(state.isBusy);
    status_->setVisible(state.isConnected);

    const bool hasFailed = !state.failure.isEmpty();
    if (hasFailed && failurePanel_->isHidden()) {
        failureTitle_->setText(state.failureTitle);
        failure_->setText(state.failure);
        message_->clear();
        log(u"%1: %2"_s.arg(state.failureTitle, state.failure));
    }
    failurePanel_->setVisible(hasFailed);
    failurePanel_->setEnabled(!state.isBusy);
    message_->setVisible(!state.isBusy && !message_->text().isEmpty());
}

void DeviceDock::showProgress(const QString& stage, int done, int total) {
    stage_->setText(stage);
    progress_->setMaximum(total);
    progress_->setValue(done);
}

void DeviceDock::showMessage(const QString& message, bool isError) {
    message_->setPalette(isError ? errorPalette() : QPalette());
    message_->setText(message.size() <= kLongestMessage
                          ? message
                          : tr("%1… The log has the rest.").arg(message.left(kLongestMessage)));
    message_->setVisible(progressRow_->isHidden());
    log(message);
}

void DeviceDock::setStatus(const QString& text) {
    status_->setText(text);
}

void DeviceDock::logFromBoard(const QString& line) {
    log(tr("Board: %1").arg(line));
}

void DeviceDock::log(const QString& line) {
    log_->appendPlainText(QTime::currentTime().toString() + u"  "_s + line);
}

} // namespace brick::app
