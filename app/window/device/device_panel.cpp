#include "app/window/device/device_panel.h"

#include "app/window/device/guide.h"
#include "support/literals.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QStackedWidget>

namespace brick::app {
namespace {

void offer(QToolButton& button, QAction* action) {
    if (action != button.defaultAction()) {
        if (button.defaultAction() != nullptr)
            button.removeAction(button.defaultAction());
        button.setDefaultAction(action);
        button.updateGeometry();
    }
    button.setVisible(action != nullptr && action->isVisible());
}

} // namespace

DevicePanel::DevicePanel(const QColor& backdrop, QWidget* parent)
    : QWidget(parent), simulator_(new Simulator(this)), backdrop_(backdrop), moreMenu_(new QMenu(this)),
      stageColumn_(new QVBoxLayout(stage_)), simulatorBar_(new SimulatorBar(*simulator_)),
      stack_(new QStackedWidget), factRow_(new QHBoxLayout(facts_)) {
    hide();
    connect(simulator_, &Simulator::failed, this, [this](const QString& cause) { showMessage(cause, true); });
    stageColumn_->setContentsMargins({});
    stage_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    stage_->setMinimumWidth(180);

    stack_->addWidget(makeOverview());
    auto* column = new QVBoxLayout;
    column->setContentsMargins(28, 16, 24, 4);
    column->setSpacing(6);
    column->addWidget(stack_, 1);
    column->addWidget(simulatorBar_);
    column->addWidget(portBar_);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(stage_, 36);
    row->addLayout(column, 64);
    setFocusProxy(main_);
}

QWidget* DevicePanel::makeOverview() {
    title_->setObjectName(u"title"_s);
    text_->setObjectName(u"summary"_s);
    main_->setObjectName(u"main"_s);
    auto* moreButton = new DeviceButton(DeviceButton::Kind::Minor, tr("More"));
    moreButton->setMenu(moreMenu_);
    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(moreButton);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    buttons->addWidget(main_);
    for (DeviceButton*& button : others_)
        buttons->addWidget(button = new DeviceButton(DeviceButton::Kind::Plain));
    buttons->addStretch();

    factRow_->setContentsMargins({});
    factRow_->setSpacing(10);
    introduction_->column().setContentsMargins(22, 20, 22, 20);
    introduction_->column().setSpacing(18);

    auto* overview = new QWidget;
    overviewColumn_ = new QVBoxLayout(overview);
    overviewColumn_->setContentsMargins({});
    overviewColumn_->setSpacing(10);
    overviewColumn_->addStretch();
    overviewColumn_->addLayout(top);
    overviewColumn_->addWidget(text_);
    overviewColumn_->addSpacing(2);
    overviewColumn_->addLayout(buttons);
    overviewColumn_->addSpacing(6);
    overviewColumn_->addWidget(facts_);
    overviewColumn_->addWidget(introduction_);
    overviewColumn_->addStretch();

    // A job's progress and its failure stay in sight while the rest scrolls.
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(scrolling(overview), 1);
    column->addWidget(jobBar_);
    return page;
}

void DevicePanel::setPicture(QWidget* picture) {
    stageColumn_->insertWidget(0, picture, 1);
}

QAction* DevicePanel::makeAction(const QString& text, const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QString DevicePanel::withoutSimulatedPort(QString text) const {
    if (!simulator_->isRunning())
        return text;
    text.replace(simulator_->port() + u": "_s, tr("Simulator: "));
    return text.replace(simulator_->port(), tr("the simulator's port"));
}

FactCard* DevicePanel::addFact(const QString& caption) {
    auto* card = new FactCard(caption);
    factRow_->addWidget(card, 1);
    return card;
}

void DevicePanel::setDetails(QWidget* details) {
    overviewColumn_->insertWidget(overviewColumn_->indexOf(facts_) + 1, details, 1);
}

void DevicePanel::showSummary(const Summary& summary) {
    title_->setText(summary.title);
    text_->setText(summary.text);
    offer(*main_, summary.primary);
    for (std::size_t index = 0; index < others_.size(); ++index)
        offer(*others_.at(index), summary.others.value(qsizetype(index)));
    // The introduction stands in the middle, and the facts at the top.
    overviewColumn_->setStretch(0, summary.hasFacts ? 0 : 2);
    overviewColumn_->setStretch(overviewColumn_->indexOf(introduction_) + 1, summary.hasFacts ? 0 : 3);
    facts_->setVisible(summary.hasFacts);
    introduction_->setHidden(summary.hasFacts);
}

void DevicePanel::showMessage(const QString& message, bool isError) {
    const QString shown = withoutSimulatedPort(message);
    jobBar_->showMessage(shown, isError);
    portBar_->log(shown);
    if (!isVisible())
        emit notice(shown);
}

void DevicePanel::showFailure(const QString& title, const QString& text) {
    if (!jobBar_->showFailure(title, withoutSimulatedPort(text)))
        return;
    const QString line = u"%1: %2"_s.arg(title, withoutSimulatedPort(text).simplified());
    portBar_->log(line);
    if (!isVisible())
        emit notice(tr("%1 You can retry on the Devices page.").arg(line));
}

void DevicePanel::showGuide(Guide& guide) {
    if (stack_->count() == 1) {
        stack_->addWidget(scrolling(&guide));
        connect(&guide, &Guide::closed, this, &DevicePanel::showOverview);
        connect(&guide, &Guide::stepChanged, this, [this, &guide] {
            stage_->setHidden(guide.isWide());
            jobBar_->showMessage({});
            update();
        });
    }
    if (stack_->currentIndex() == 1)
        return;
    stack_->setCurrentIndex(1);
    guide.hold(*jobBar_);
    jobBar_->arrange();
}

void DevicePanel::showOverview() {
    if (stack_->currentIndex() == 0)
        return;
    stack_->setCurrentIndex(0);
    stage_->show();
    stack_->currentWidget()->layout()->addWidget(jobBar_);
    jobBar_->arrange();
    update();
}

void DevicePanel::paintEvent(QPaintEvent* /*event*/) {
    if (stage_->isHidden())
        return;
    const QRect stage = stage_->geometry();
    const bool isDark = theme::isDark(palette());
    QRadialGradient light(stage.center(), 0.7 * stage.height());
    light.setColorAt(0, isDark ? 0x4a5260 : 0xf3f6fa);
    light.setColorAt(1, isDark ? 0x1d2026 : 0xbfc9d6);
    QPainter(this).fillRect(stage, backdrop_.isValid() ? QBrush(backdrop_) : QBrush(light));
}

} // namespace brick::app
