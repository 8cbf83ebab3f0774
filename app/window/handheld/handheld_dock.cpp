#include "app/window/handheld/handheld_dock.h"

#include "editor/widgets/icons.h"
#include "handheld/host/session.h"
#include "support/literals.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace brick::app {
namespace {

using handheld::Session;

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

HandheldDock::HandheldDock(Session& session, const QList<QList<QAction*>>& rows, QWidget* parent)
    : QDockWidget(tr("Handheld"), parent), session_(session), port_(new QComboBox),
      connectButton_(new QPushButton), title_(makePlainLabel("title")), details_(makePlainLabel("details")),
      stage_(makePlainLabel("stage")), progress_(new QProgressBar),
      failureTitle_(makePlainLabel("failureTitle")), failure_(makePlainLabel("failure")),
      message_(makePlainLabel("message")), status_(makePlainLabel("status")), log_(new QPlainTextEdit) {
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

    connect(&session, &Session::changed, this, &HandheldDock::showState);
    connect(&session, &Session::portsChanged, this, &HandheldDock::listPorts);
    connect(&session, &Session::notice, this, &HandheldDock::showMessage);
    connect(&session.board(), &handheld::Board::progressed, this, &HandheldDock::showProgress);
    connect(&session.tether(), &handheld::Tether::statusChanged, this, &HandheldDock::showStatus);
    connect(&session.tether(), &handheld::Tether::logged, this,
            [this](const QString& line) { log(tr("Board: %1").arg(line)); });
    listPorts();
    showState();
}

QLayout* HandheldDock::makePortRow() {
    port_->setAccessibleName(tr("Port"));
    port_->setEditable(true);
    port_->setInsertPolicy(QComboBox::NoInsert);
    port_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    port_->lineEdit()->setPlaceholderText(tr("Serial port"));
    const auto connectToPort = [this] {
        commitPort();
        session_.connectToBoard();
    };
    connect(port_->lineEdit(), &QLineEdit::returnPressed, this, connectToPort);
    connect(connectButton_, &QPushButton::clicked, this, [this, connectToPort] {
        if (session_.board().isConnected())
            session_.disconnectFromBoard();
        else
            connectToPort();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(port_, 1);
    row->addWidget(connectButton_);
    return row;
}

QWidget* HandheldDock::makeProgressRow() {
    progress_->setAccessibleName(tr("Progress"));
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, &session_, &Session::cancel);
    progressRow_ = new QWidget;
    auto* grid = new QGridLayout(progressRow_);
    grid->setContentsMargins({});
    grid->addWidget(stage_, 0, 0, 1, 2);
    grid->addWidget(progress_, 1, 0);
    grid->addWidget(cancel, 1, 1);
    return progressRow_;
}

QWidget* HandheldDock::makeFailurePanel() {
    failureTitle_->setPalette(errorPalette());
    auto* retry = new QPushButton(tr("Retry"));
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(retry, &QPushButton::clicked, this, [this] {
        commitPort();
        session_.retry();
    });
    connect(dismiss, &QPushButton::clicked, &session_, &Session::dismissFailure);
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

void HandheldDock::makeLogFollow() {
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

void HandheldDock::commitPort() {
    const QString text = port_->currentText().trimmed();
    if (!session_.chosenPort() || session_.chosenPort()->path != text)
        session_.choose(text.isEmpty() ? std::nullopt : std::optional(handheld::portAt(text)));
    // The name of a port that was found may be another device's next time.
    if (port_->findText(text) < 0)
        emit portCommitted(text);
}

void HandheldDock::offerPort(const QString& path) {
    if (port_->currentText().isEmpty() && !session_.chosenPort())
        port_->setEditText(path);
}

void HandheldDock::listPorts() {
    const QString typed = port_->currentText();
    port_->clear();
    for (const handheld::Port& port : session_.ports())
        port_->addItem(port.path);
    // A Pico with other firmware is offered, but never picked for the user.
    port_->setEditText(typed);
    showState();
}

void HandheldDock::showState() {
    const handheld::Board& board = session_.board();
    const bool isBusy = session_.isBusy();
    if (session_.chosenPort() && (isBusy || board.isConnected()))
        port_->setEditText(session_.chosenPort()->path);
    port_->setEnabled(!isBusy);
    connectButton_->setEnabled(!isBusy);
    connectButton_->setText(board.isConnected() ? tr("Disconnect") : tr("Connect"));
    progressRow_->setVisible(isBusy);
    showFailure();
    message_->setVisible(!isBusy && !message_->text().isEmpty());
    status_->setVisible(board.isConnected());

    if (board.isConnected()) {
        title_->setText(tr("Brickphone %1 on board %2").arg(board.info().firmware, board.info().board));
        details_->setText(board.info().packState == link::PackState::Stored
                              ? tr("Pack: %1").arg(board.info().pack)
                              : tr("Pack: the built-in one"));
    } else {
        title_->setText(tr("No board is connected"));
        details_->setText(
            session_.ports().isEmpty()
                ? tr("Plug one in, or type its port. A new board needs its firmware flashed first.")
                : tr("A Pico is plugged in. Pick its port from the list to connect to it or flash it."));
    }
}

void HandheldDock::showStatus(const link::Status& status) {
    if (status.frameMicroseconds > 0)
        frameMicroseconds_ = status.frameMicroseconds;
    const QString frame = locale().toString(frameMicroseconds_ / 1000.0, 'f', 1);
    status_->setText(status.batteryMillivolts == 0
                         ? tr("Frame time %1 ms").arg(frame)
                         : tr("Frame time %1 ms, battery %2 V")
                               .arg(frame, locale().toString(status.batteryMillivolts / 1000.0, 'f', 2)));
}

void HandheldDock::showProgress(const QString& stage, int done, int total) {
    stage_->setText(stage);
    progress_->setMaximum(total);
    progress_->setValue(done);
}

void HandheldDock::showFailure() {
    const auto& failure = session_.failure();
    if (failure && failurePanel_->isHidden()) {
        failureTitle_->setText(failure->operation.failureTitle);
        failure_->setText(failure->text);
        message_->clear();
        log(u"%1: %2"_s.arg(failure->operation.failureTitle, failure->text));
    }
    failurePanel_->setVisible(failure.has_value());
    failurePanel_->setEnabled(!session_.isBusy());
}

void HandheldDock::showMessage(const QString& message) {
    message_->setPalette(session_.hasConnectionProblem() ? errorPalette() : QPalette());
    message_->setText(message.size() <= kLongestMessage
                          ? message
                          : tr("%1… The log has the rest.").arg(message.left(kLongestMessage)));
    log(message);
    showState();
}

void HandheldDock::log(const QString& line) {
    log_->appendPlainText(QTime::currentTime().toString() + u"  "_s + line);
}

} // namespace brick::app
