#include "app/window/cube/cube_panel.h"

#include "app/window/cube/cube_drawings.h"
#include "app/window/cube/cube_guide.h"
#include "cube/host/firmware.h"
#include "cube/host/pack_settings.h"
#include "cube/view/cube_view.h"
#include "editor/cube/cube_editor.h"
#include "editor/document/document.h"
#include "support/folders.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QLocale>
#include <QMenu>
#include <QVersionNumber>

namespace brick::app {

CubePanel::CubePanel(const Actions& actions, editor::Document& document, cube::ShowRunner& runner,
                     QWidget* parent)
    : DevicePanel(cube::CubePainter::kDarkness, parent), actions_(actions), document_(document),
      runner_(&runner), bundledVersion_(cube::versionIn(cube::bundledFirmware().valueOr({}))),
      view_(new cube::CubeView), design_(addFact(tr("Design"))), firmware_(addFact(tr("Firmware"))),
      games_(addFact(tr("Games"))) {
    setPicture(view_);
    introduction().column().addLayout(
        makePoint(u"1"_s, tr("Get the kit"),
                  tr("Seeed's Rainbowduino, and its cube of 64 coloured lights. There is nothing to wire.")));
    introduction().column().addLayout(makePoint(
        u"2"_s, tr("Flash it"), tr("The snake then plays by itself on any USB supply, with no computer.")));
    introduction().column().addLayout(makePoint(
        u"3"_s, tr("Make it yours"),
        tr("Change its colours, pace and personality. Live design shows each edit on the real lights.")));
    auto* card = new DeviceCard;
    comparison_ = card;
    card->column().addWidget(
        new DrawingView(tr("The cube's design beside the pack's"), [this](const auto& colours) {
            return drawCubeDesigns(session_.settings(), editor::chosenCubeSettings(document_), colours);
        }));
    card->setMaximumHeight(220);
    setDetails(card);

    addActions();
    connectSession();
    pictureTimer_.setInterval(40);
    connect(&pictureTimer_, &QTimer::timeout, this, &CubePanel::showLights);
    connect(&simulator(), &Simulator::changed, this, &CubePanel::followSimulator);
    connect(&watcher_, &PortWatcher::changed, this, &CubePanel::refresh);
    for (const auto signal : {&editor::Document::changed, &editor::Document::selectionChanged})
        connect(&document, signal, this, &CubePanel::refresh);
    refresh();
}

CubePanel::~CubePanel() {
    delete guide_;
    if (runner_)
        runner_->setWatching(this, false);
}

void CubePanel::addActions() {
    buildAction_ = makeAction(tr("Set up a cube"), [this] { openGuide(CubeGuide::Parts); });
    tryAction_ = makeAction(tr("Try without a board"), [this] { simulate(true); });
    tryAction_->setVisible(kCanSimulate);
    readyAction_ = makeAction(tr("Skip the set-up"), [this] { simulate(false); });
    watchAction_ = makeAction(tr("Watch it in the window"), [this] { emit pageWanted(); });
    connectAction_ = makeAction(tr("Connect"), [this] { connectToCube(); });
    sendAction_ = makeAction({}, [this] { flash(); });
    checkAction_ = makeAction(tr("Check the lights"), [this] { openGuide(CubeGuide::Check); });
    moreMenu().addActions({actions_.flash, checkAction_, buildAction_, tryAction_, watchAction_});
    connect(actions_.live, &QAction::triggered, this, &CubePanel::setLive);
    connect(simulatorBar().addButton(tr("Reset"), tr("Restart the cube.")), &QAbstractButton::clicked, this,
            [this] { simulator().send(u"reset"_s); });
}

void CubePanel::connectSession() {
    using cube::Session;
    connect(&portBar(), &PortBar::portEdited, this, &CubePanel::refresh);
    connect(&portBar(), &PortBar::connectClicked, this, &CubePanel::connectToCube);
    connect(&portBar(), &PortBar::disconnectClicked, &session_, &Session::disconnectFromCube);
    connect(&jobBar(), &JobBar::cancelClicked, &session_, &Session::cancel);
    connect(&jobBar(), &JobBar::dismissClicked, &session_, &Session::dismissFailure);
    connect(&jobBar(), &JobBar::retryClicked, this,
            [this] { session_.isFlashing() ? flash() : connectToCube(); });
    connect(&session_, &Session::changed, this, &CubePanel::refresh);
    connect(&session_, &Session::progressed, &jobBar(), &JobBar::showProgress);
    connect(&session_, &Session::logged, &portBar(), &PortBar::logFromBoard);
    connect(&session_, &Session::notice, this, [this](const QString& message) { showMessage(message); });
    connect(runner_, &cube::ShowRunner::frameChanged, this, [this](const cube::Frame& frame) {
        if (actions_.live->isChecked())
            session_.sendFrame(frame);
    });
}

void CubePanel::flash() {
    if (portBar().port().isEmpty())
        openGuide(CubeGuide::PlugIn);
    else
        session_.flash(portBar().port(), editor::chosenCubeSettings(document_));
}

void CubePanel::connectToCube() {
    if (!portBar().port().isEmpty())
        session_.connectTo(portBar().port());
}

void CubePanel::simulate(bool isBlank) {
    const QString program = simulatorPath(u"cube/simulate-cube"_s);
    const QString firmware = bundledFirmwarePath(u"cube.hex"_s);
    if (program.isEmpty() || firmware.isEmpty())
        return showMessage(tr("This build cannot simulate the cube. Add that with “%1”.").arg(u"scripts/run"),
                           true);
    simulator().stop();
    jobBar().showMessage({});
    QStringList arguments{u"--lang"_s, QLocale().name()};
    if (!isBlank)
        arguments << u"--firmware"_s << firmware;
    if (const Result<> started = simulator().start(program, arguments); !started)
        showMessage(started.problem().toString(), true);
}

void CubePanel::followSimulator() {
    if (std::exchange(isSimulated_, simulator().isRunning()) != simulator().isRunning()) {
        session_.cancel();
        session_.dismissFailure();
        session_.disconnectFromCube();
        portBar().setPort(simulator().port());
    }
    // Unlike a real port, this one is known to be a cube's.
    if (simulator().state()[u"state"] == u"running"_s && !session_.isConnected() && !session_.isBusy() &&
        !(session_.isFlashing() && !session_.failure().isEmpty()))
        connectToCube();
    refresh();
}

void CubePanel::openGuide(int step) {
    if (guide_ == nullptr) {
        guide_ = new CubeGuide(session_, portBar(), simulator());
        connect(guide_, &CubeGuide::flashWanted, this, &CubePanel::flash);
        connect(guide_, &CubeGuide::simulatorWanted, tryAction_, &QAction::trigger);
        connect(guide_, &CubeGuide::checkBegan, this, [this] {
            actions_.live->setChecked(false);
            refresh();
        });
    }
    showGuide(*guide_);
    guide_->open(step);
}

void CubePanel::setLive(bool isLive) {
    if (isLive && !session_.isConnected() && !session_.isBusy())
        connectToCube();
    refresh();
}

void CubePanel::showEvent(QShowEvent* /*event*/) {
    pictureTimer_.start();
    simulator().setWatched(true);
}

void CubePanel::hideEvent(QHideEvent* /*event*/) {
    pictureTimer_.stop();
    simulator().setWatched(false);
}

void CubePanel::showLights() {
    cube::Frame frame = session_.isConnected() ? session_.frame() : cube::Frame{};
    if (isSimulated_) {
        frame = {};
        const QByteArray lights = QByteArray::fromHex(simulator().state()[u"lights"].toString().toLatin1());
        std::ranges::copy(lights.left(sizeof frame), reinterpret_cast<char*>(&frame));
    } else if (!session_.isConnected()) {
        frame = sampleCubeFrame();
    }
    view_->setFrame(frame);
}

bool CubePanel::isFirmwareBehind() const {
    const auto theirs = QVersionNumber::fromString(session_.version());
    const auto ours = QVersionNumber::fromString(bundledVersion_);
    return theirs < ours || (theirs == ours && !session_.settings());
}

bool CubePanel::isDesignBehind() const {
    return session_.settings() != editor::chosenCubeSettings(document_);
}

void CubePanel::refresh() {
    const bool isConnected = session_.isConnected();
    const bool isBusy = session_.isBusy();
    if (!isConnected && !isBusy)
        actions_.live->setChecked(false);
    runner_->setWatching(this, actions_.live->isChecked() && isConnected);
    const bool hasPort = !portBar().port().isEmpty() && (!isSimulated_ || simulator().isPlugged());
    actions_.live->setEnabled(hasPort && (!isBusy || actions_.live->isChecked()));
    for (QAction* action : {actions_.flash, sendAction_, connectAction_, buildAction_, readyAction_})
        action->setEnabled(!isBusy);
    tryAction_->setEnabled(!isBusy && !isSimulated_);
    checkAction_->setEnabled(isConnected && !isBusy);
    sendAction_->setText(isFirmwareBehind() ? tr("Update firmware") : tr("Send the design"));

    portBar().setPortList(cube::likelyPorts());
    portBar().setState(isConnected, isBusy, isSimulated_);
    jobBar().setBusy(isBusy);
    showFailure(session_.isFlashing() ? tr("Flashing failed") : tr("The cube is not connected"),
                session_.failure());
    showSummary(summary());
    showFacts();
}

DevicePanel::Summary CubePanel::summary() const {
    if (session_.isConnected()) {
        const QString title = isSimulated_ ? tr("Simulated cube") : tr("Your cube");
        if (isFirmwareBehind() || isDesignBehind())
            return {title,
                    isFirmwareBehind()
                        ? tr("There is newer firmware for it. The pack's design goes with it.")
                        : tr("It plays with other colours or another pace than the open pack has."),
                    sendAction_,
                    {actions_.live},
                    true};
        return {title,
                actions_.live->isChecked() ? tr("It shows the window's game, with each edit as you make it.")
                                           : tr("It is up to date, and plays by itself on any USB supply."),
                actions_.edit,
                {actions_.live, watchAction_},
                true};
    }
    if (isSimulated_ && !simulator().isPlugged())
        return {tr("The cable is out"), tr("The cube has no battery, so it is dark. It keeps its firmware."),
                simulatorBar().cableAction()};
    if (isSimulated_ && simulator().state()[u"state"] != u"running"_s)
        return {tr("A new cube, simulated"),
                tr("It has only its boot loader, as it would from the shop."),
                buildAction_,
                {readyAction_}};
    if (!portBar().port().isEmpty())
        return {tr("The cube is not connected"),
                tr("Connect to a cube that has Brickphone's firmware. A new one must be flashed first."),
                connectAction_,
                {actions_.flash}};
    return {tr("A snake for your desk"),
            cube::likelyPorts().isEmpty()
                ? tr("No cube is connected. If you have one, plug it in and pick its port below.")
                : tr("Pick the cube's port below. Other devices look the same on USB, so none is picked for "
                     "you."),
            buildAction_,
            {tryAction_, watchAction_}};
}

void CubePanel::showFacts() {
    comparison_->setVisible(session_.isConnected());
    comparison_->update();
    if (!session_.settings())
        design_->setFact(tr("Unknown"), tr("The firmware does not say"));
    else if (isDesignBehind())
        design_->setFact(tr("Different"), tr("Not the open pack's"), Health::Warning);
    else
        design_->setFact(tr("The open pack's"), tr("Up to date"), Health::Good);
    firmware_->setFact(session_.version(), isFirmwareBehind() ? tr("An update is ready") : tr("Up to date"),
                       isFirmwareBehind() ? Health::Warning : Health::Good);
    games_->setFact(tr("%1 won, %2 lost").arg(session_.gamesWon()).arg(session_.gamesLost()),
                    tr("Since it started"));
}

} // namespace brick::app
