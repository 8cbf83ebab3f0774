#include "app/window/device/job_bar.h"

#include "support/literals.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace brick::app {

JobBar::JobBar() : progress_(new QProgressBar) {
    makeProgressCard();
    makeFailureCard();
    makeMessageCard();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (DeviceCard* card : {progressCard_, failureCard_, messageCard_})
        column->addWidget(card);
    for (DeviceLabel* label : {failure_, message_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    arrange();
}

void JobBar::makeProgressCard() {
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(10);
    auto* cancel = new DeviceButton(DeviceButton::Kind::Plain, tr("Cancel"));
    connect(cancel, &QAbstractButton::clicked, this, &JobBar::cancelClicked);
    auto* words = new QVBoxLayout;
    words->addWidget(stage_);
    words->addWidget(progress_);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addLayout(words, 1);
    row->addWidget(cancel);
    progressCard_->column().addLayout(row);
}

void JobBar::makeFailureCard() {
    failureCard_->setHealth(Health::Bad);
    failureTitle_->setHealth(Health::Bad);
    failureTitle_->setObjectName(u"failureTitle"_s);
    failure_->setObjectName(u"failure"_s);
    auto* retry = new DeviceButton(DeviceButton::Kind::Plain, tr("Retry"));
    auto* dismiss = new DeviceButton(DeviceButton::Kind::Minor, tr("Dismiss"));
    connect(retry, &QAbstractButton::clicked, this, &JobBar::retryClicked);
    connect(dismiss, &QAbstractButton::clicked, this, &JobBar::dismissClicked);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(failureTitle_);
    words->addWidget(failure_);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addLayout(words, 1);
    row->addWidget(retry);
    row->addWidget(dismiss);
    failureCard_->column().addLayout(row);
}

void JobBar::makeMessageCard() {
    message_->setObjectName(u"message"_s);
    auto* close = new DeviceButton(DeviceButton::Kind::Minor, u"×"_s);
    close->setAccessibleName(tr("Close the message"));
    connect(close, &QAbstractButton::clicked, this, [this] { showMessage({}); });
    auto* row = new QHBoxLayout;
    row->addWidget(message_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    messageCard_->column().setContentsMargins(16, 7, 10, 7);
    messageCard_->column().addLayout(row);
}

void JobBar::setBusy(bool isBusy) {
    if (!std::exchange(isBusy_, isBusy) && isBusy) {
        showProgress(tr("Starting"), 0, 0);
        message_->clear();
    }
    arrange();
}

void JobBar::showProgress(const QString& stage, int done, int total) {
    stage_->setText(stage);
    progress_->setMaximum(total);
    progress_->setValue(done);
}

bool JobBar::showFailure(const QString& title, const QString& text) {
    const bool isNew = !text.isEmpty() && text != failure_->text();
    failureTitle_->setText(title);
    failure_->setText(text);
    if (isNew)
        message_->clear();
    arrange();
    return isNew;
}

void JobBar::showMessage(const QString& message, bool isError) {
    // A list of dropped score tables could otherwise fill the page.
    constexpr int kLongestMessage = 400;
    messageCard_->setHealth(isError ? Health::Warning : Health::Good);
    message_->setText(message.size() <= kLongestMessage
                          ? message
                          : tr("%1… The log has the rest.").arg(message.left(kLongestMessage)));
    arrange();
}

void JobBar::arrange() {
    const bool hasFailure = !failure_->text().isEmpty();
    const bool hasMessage = !message_->text().isEmpty();
    progressCard_->setVisible(isBusy_);
    failureCard_->setVisible(hasFailure);
    failureCard_->setEnabled(!isBusy_);
    messageCard_->setVisible(hasMessage && !isBusy_);
    setHidden(!isBusy_ && !hasFailure && !hasMessage);
}

} // namespace brick::app
