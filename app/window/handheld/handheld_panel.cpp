#include "app/window/handheld/handheld_panel.h"

#include "app/window/handheld/handheld_details.h"
#include "app/window/handheld/handheld_guide.h"
#include "app/window/handheld/handheld_picture.h"
#include "app/window/handheld/handheld_view.h"
#include "app/window/handheld/jobs.h"
#include "editor/document/document.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QMenu>

namespace brick::app {

using handheld::Session;

HandheldPanel::HandheldPanel(Session& session, const Actions& actions, editor::Document& document,
                             emulator::Preferences& preferences, QWidget* parent)
    : DevicePanel({}, parent), session_(session), actions_(actions), document_(document),
      preferences_(preferences), simulated_(simulator(), simulatorBar()), screen_(session.tether()),
      view_(new HandheldView(preferences)), pack_(addFact(tr("Pack"))), firmware_(addFact(tr("Firmware"))),
      battery_(addFact(tr("Battery"))), space_(addFact(tr("Free space"))) {
    setPicture(view_);
    introduction().column().addLayout(makePoint(
        u"1"_s, tr("Build it"),
        tr("A Raspberry Pi Pico, a display and a keypad, on a breadboard or in a 3310's shell. The guide "
           "shows every part and every wire.")));
    introduction().column().addLayout(
        makePoint(u"2"_s, tr("Send it your games"),
                  tr("It plays Snake II, your packs and your games in Lua, and keeps its own scores.")));
    introduction().column().addLayout(makePoint(u"3"_s, tr("Design on its screen"),
                                                tr("Live design shows each edit on the handheld as you make "
                                                   "it. Mirror brings its game to the window.")));
    addActions();
    details_ = new HandheldDetails(session, {checkAction_, wiringAction_, offAction_});
    setDetails(details_);

    portBar().setPort(preferences.section(kPortSection).toString());
    connectSession();
    connect(&simulator(), &Simulator::changed, this, &HandheldPanel::followSimulator);
    connect(&simulator(), &Simulator::seen, this, &HandheldPanel::showPicture);
    connect(&watcher_, &PortWatcher::changed, this, &HandheldPanel::refresh);
    connect(&document, &editor::Document::changed, this, &HandheldPanel::refresh);
    listPorts();
}

HandheldPanel::~HandheldPanel() {
    delete guide_;
}

void HandheldPanel::addActions() {
    readyAction_ = makeAction(tr("Skip the set-up"), [this] { simulate(false); });
    setUpAction_ = makeAction(tr("Set it up"), [this] { build(); });
    connectAction_ = makeAction(tr("Connect"), [this] { connectToBoard(); });
    updateAction_ = makeAction(tr("Update firmware"), [this] {
        if (const auto firmware = handheld::firmwareUpdateFor(session_.board().info()))
            session_.run(flashJob(session_, {*firmware, session_.board().port(), simulated_.drive()}));
        else
            showMessage(firmware.problem().toString(), true);
    });
    gameAction_ = makeAction(tr("Make a game of your own"), [this] { emit newGameWanted(); });
    designAction_ = makeAction(tr("Go on designing"), [this] { emit designWanted(); });
    checkAction_ = makeAction(tr("Check the hardware"), [this] {
        guide().setWiring(session_.board().info().wiring);
        guide().open(HandheldGuide::Check);
    });
    wiringAction_ = makeAction(tr("Change the wiring"), [this] { guide().editWiring(); });
    offAction_ = makeAction(tr("Switch off"), [this] {
        // Live design would wake it again.
        session_.tether().setMode(link::Mode::Alone);
        session_.run(switchOffJob(session_.board()));
    });

    moreMenu().addActions({actions_.send, actions_.fetch, actions_.backUp, actions_.restore});
    moreMenu().addSeparator();
    moreMenu().addActions({checkAction_, wiringAction_, actions_.flash, offAction_});
    moreMenu().addSeparator();
    moreMenu().addActions({actions_.build, actions_.simulate});
}

void HandheldPanel::connectSession() {
    using handheld::Tether;
    connect(&portBar(), &PortBar::portEdited, this, &HandheldPanel::refresh);
    connect(&portBar(), &PortBar::connectClicked, this, &HandheldPanel::connectToBoard);
    connect(&portBar(), &PortBar::disconnectClicked, &session_, &Session::disconnectFromBoard);
    connect(&jobBar(), &JobBar::cancelClicked, &session_, &Session::cancel);
    connect(&jobBar(), &JobBar::dismissClicked, &session_, &Session::dismissFailure);
    connect(&jobBar(), &JobBar::retryClicked, this, [this] {
        commitPort();
        session_.retry();
    });
    connect(&session_, &Session::changed, this, &HandheldPanel::followSession);
    connect(&session_, &Session::portsChanged, this, &HandheldPanel::listPorts);
    connect(&session_, &Session::notice, this,
            [this](const QString& message) { showMessage(message, session_.hasConnectionProblem()); });
    connect(&session_.board(), &handheld::Board::progressed, &jobBar(), &JobBar::showProgress);
    connect(&session_.tether(), &Tether::logged, &portBar(), &PortBar::logFromBoard);
    connect(&session_.tether(), &Tether::modeChanged, this, &HandheldPanel::refresh);
    connect(&session_.tether(), &Tether::readingsChanged, this, &HandheldPanel::refresh);
    connect(&session_.tether(), &Tether::statusChanged, this, [this](const link::Status& status) {
        batteryMillivolts_ = status.batteryMillivolts;
        showBattery();
    });
}

void HandheldPanel::commitPort() {
    if (isSimulated_)
        return;
    const QString path = portBar().port();
    if (!session_.chosenPort() || session_.chosenPort()->path != path)
        session_.choose(path.isEmpty() ? std::nullopt : std::optional(handheld::portAt(path)));
    // The name of a port that was found may be another device's next time.
    if (!portBar().isPortListed())
        preferences_.setSection(kPortSection, path);
}

void HandheldPanel::connectToBoard() {
    commitPort();
    session_.connectToBoard();
}

void HandheldPanel::listPorts() {
    QStringList paths;
    for (const handheld::Port& found : session_.ports())
        paths += found.path;
    portBar().setPortList(paths);
    followSession();
}

void HandheldPanel::followSession() {
    if (session_.chosenPort() && (session_.isBusy() || session_.board().isConnected()))
        portBar().setPort(session_.chosenPort()->path);
    refresh();
}

HandheldGuide& HandheldPanel::guide() {
    if (guide_ == nullptr) {
        guide_ = new HandheldGuide(session_, simulated_, portBar());
        connect(guide_, &Guide::stepChanged, this, &HandheldPanel::showPicture);
        connect(guide_, &Guide::closed, this, [this] {
            guide_->setWiring({});
            showPicture();
        });
    }
    showGuide(*guide_);
    return *guide_;
}

void HandheldPanel::build() {
    guide().setWiring({});
    guide().open(HandheldGuide::Hardware);
}

void HandheldPanel::simulate(bool isBlank) {
    jobBar().showMessage({});
    if (const Result<> started = simulated_.start(isBlank); !started)
        showMessage(started.problem().toString(), true);
    else
        view_->setFocus();
}

void HandheldPanel::previewBackup(const QString& path) {
    showOverview();
    details_->previewBackup(path);
}

void HandheldPanel::followSimulator() {
    if (std::exchange(isSimulated_, simulated_.isRunning()) != simulated_.isRunning()) {
        palette_ = {};
        session_.confineTo(isSimulated_ ? std::optional(handheld::portAt(simulated_.port())) : std::nullopt);
        portBar().setPort(isSimulated_ ? simulated_.port() : preferences_.section(kPortSection).toString());
        jobBar().showMessage({});
        if (!isSimulated_)
            showOverview();
    }
    refresh();
    if (guide_ != nullptr)
        guide_->refresh();
}

void HandheldPanel::showEvent(QShowEvent* /*event*/) {
    simulator().setWatched(true);
    refresh();
}

void HandheldPanel::hideEvent(QHideEvent* /*event*/) {
    simulator().setWatched(false);
    session_.tether().setWatching(false);
    simulated_.setMuted(true);
}

void HandheldPanel::refresh() {
    const handheld::Board& board = session_.board();
    const bool isConnected = board.isConnected();
    const bool isBusy = session_.isBusy();
    portBar().setState(isConnected, isBusy, isSimulated_);
    jobBar().setBusy(isBusy);
    const auto& failure = session_.failure();
    showFailure(failure ? failure->operation.failureTitle : QString(), failure ? failure->text : QString());
    if (!isVisible())
        return;

    for (QAction* action : {readyAction_, setUpAction_, connectAction_, updateAction_})
        action->setEnabled(!isBusy);
    for (QAction* action : {checkAction_, wiringAction_, offAction_})
        action->setEnabled(isConnected && !isBusy && board.info().details);
    if (isConnected &&
        std::exchange(checkedFirmware_, board.info().firmwareChecksum) != board.info().firmwareChecksum) {
        const auto firmware = handheld::firmwareUpdateFor(board.info());
        isFirmwareBehind_ = firmware && handheld::isBehind(board.info(), *firmware);
    }
    session_.tether().setWatching(!isSimulated_);
    details_->setVisible(isConnected);
    showSummary(isConnected ? connectedSummary() : absentSummary());
    showFacts();
    showBattery();
    showPicture();
}

HandheldPanel::PackAge HandheldPanel::packAge() const {
    const handheld::BoardInfo& info = session_.board().info();
    if (!info.details)
        return PackAge::Unknown;
    if (info.details->packChecksum == document_.compiled().view().checksum())
        return PackAge::Same;
    return info.pack == document_.pack().name ? PackAge::Older : PackAge::Other;
}

DevicePanel::Summary HandheldPanel::connectedSummary() const {
    const handheld::BoardInfo& info = session_.board().info();
    const auto& readings = session_.tether().readings();
    const bool isOff = readings && !readings->isOn;
    Summary summary{.title = isSimulated_ ? tr("Simulated handheld") : tr("Your handheld"),
                    .others = {actions_.mirror, actions_.live},
                    .hasFacts = true};
    const auto propose = [&](QAction* action, const QString& text) {
        summary.primary = action;
        summary.text = isOff ? (tr("It is switched off.") + u' ' + text).trimmed() : text;
        return summary;
    };
    if (!info.wiring)
        return propose(setUpAction_, tr("It does not know how it is wired, so its screen and keys are off."));
    if (isFirmwareBehind_)
        return propose(updateAction_,
                       tr("There is newer firmware for it. Its pack, scores and wiring stay."));
    if (info.packState == link::PackState::Damaged)
        return propose(actions_.send, tr("Its pack is damaged, so it plays the built-in one."));
    if (document_.isBuiltin() && info.packState == link::PackState::Stored && packAge() != PackAge::Same)
        return propose(actions_.fetch, tr("It plays “%1”. Fetch that to work on it here.").arg(info.pack));
    if (document_.isBuiltin())
        return propose(
            gameAction_,
            isOff ? QString()
                  : tr("It is ready, and plays Snake II. Whatever you make here, you can send to it."));
    if (packAge() == PackAge::Same)
        return propose(designAction_, tr("It plays “%1”, just as it is here.").arg(info.pack));
    return propose(actions_.send,
                   packAge() == PackAge::Older
                       ? tr("“%1” has changed since it was sent.").arg(info.pack)
                       : tr("“%1” is open here, and is not on it yet.").arg(document_.pack().name));
}

DevicePanel::Summary HandheldPanel::absentSummary() const {
    if (isSimulated_ && !simulated_.isPlugged())
        return {tr("The cable is out"), tr("The simulated handheld keeps its pack and scores."),
                simulatorBar().cableAction()};
    if (simulated_.showsDrive())
        return {tr("A blank Pico, simulated"),
                tr("It shows its RPI-RP2 drive and waits for firmware, as one from the shop does."),
                setUpAction_,
                {readyAction_}};
    if (isSimulated_)
        return {tr("Simulated handheld"), tr("Waiting for it to start. If it is off, press Power below.")};
    if (const QList<handheld::Drive> drives = handheld::findDrives(); !drives.isEmpty())
        return std::ranges::all_of(drives, &handheld::Drive::isOtherChip)
                   ? Summary{tr("This is a Pico 2"), handheld::otherChipMessage(), actions_.simulate}
                   : Summary{tr("A Pico is waiting for firmware"), tr("Its RPI-RP2 drive has appeared."),
                             setUpAction_};
    if (!portBar().port().isEmpty())
        return {tr("The handheld is not connected"),
                tr("Plug it in. A port that you typed is opened only when you ask."),
                connectAction_,
                {actions_.mirror, actions_.build, actions_.simulate}};
    return {tr("A phone of your own"),
            session_.ports().isEmpty()
                ? tr("No handheld is connected. If you have one, plug it in, and it shows here.")
                : tr("A Pico is plugged in. Pick its port below, to connect to it or to flash it."),
            actions_.build,
            {actions_.simulate}};
}

void HandheldPanel::showFacts() {
    const handheld::BoardInfo& info = session_.board().info();
    if (info.packState == link::PackState::Damaged)
        pack_->setFact(info.pack, tr("Yours is damaged"), Health::Bad);
    else if (packAge() == PackAge::Same)
        pack_->setFact(info.pack, tr("Up to date"), Health::Good);
    else if (packAge() == PackAge::Unknown)
        pack_->setFact(info.pack, info.packState == link::PackState::BuiltIn ? tr("Built in") : QString());
    else
        pack_->setFact(info.pack,
                       packAge() == PackAge::Older ? tr("Behind your edits") : tr("Not the open pack"),
                       document_.isBuiltin() ? Health::Unknown : Health::Warning);
    firmware_->setFact(u"%1 · %2"_s.arg(info.firmware, info.board),
                       isFirmwareBehind_ ? tr("An update is ready") : tr("Up to date"),
                       isFirmwareBehind_ ? Health::Warning : Health::Good);
    if (!info.details)
        return space_->setFact(u"–"_s, tr("Needs newer firmware"));
    const auto shareOf = [](qreal used, qreal capacity) { return used / std::max(capacity, 1.0); };
    const qreal scores = shareOf(info.details->scoreBytes, info.details->scoreCapacity);
    const qint64 free = std::max<qint64>(qint64(info.details->packCapacity) - info.details->packBytes, 0);
    space_->setFact(tr("%1 KB").arg(free / 1024), tr("Scores %1% full").arg(qRound(100 * scores)),
                    scores > 0.9 ? Health::Warning : Health::Unknown,
                    shareOf(qreal(free), info.details->packCapacity));
}

void HandheldPanel::showBattery() {
    const auto& readings = session_.tether().readings();
    const QString volts = tr("%L1 V").arg(batteryMillivolts_ / 1000.0, 0, 'f', 2);
    if (readings && readings->batteryPercent != link::Readings::kNoBattery)
        battery_->setFact(tr("%1%").arg(int(readings->batteryPercent)), volts,
                          readings->batteryPercent <= 15 ? Health::Bad : Health::Good,
                          readings->batteryPercent / 100.0);
    else if (batteryMillivolts_ > 0)
        battery_->setFact(volts, {});
    else if (session_.board().info().wiring.value_or(handheld::Wiring()).power == handheld::PowerCircuit::Usb)
        battery_->setFact(tr("None"), tr("It runs on USB"));
    else
        battery_->setFact(u"–"_s, tr("Not measured on USB"));
}

void HandheldPanel::showPicture() {
    const bool isConnected = session_.board().isConnected();
    const auto& readings = session_.tether().readings();
    if (readings)
        palette_ = readings->palette;
    simulated_.setMuted(!isVisible() || preferences_.options().isMuted);
    view_->setSounding(simulated_.isSounding());
    if (isSimulated_) {
        view_->setSource(&simulated_);
        view_->setHardware(simulated_.circuit());
        return view_->setLook(simulated_.lookOf(palette_));
    }
    const bool isChosen = guide_ != nullptr && guide_->wiring() && guide_->step() != HandheldGuide::Check;
    const auto wiring = isChosen      ? guide_->wiring()
                        : isConnected ? session_.board().info().wiring
                                      : std::nullopt;
    const handheld::Wiring hardware = wiring.value_or(handheld::presetNamed(u"v1"_s).valueOr({}));
    view_->setSource(isConnected && !isChosen ? &screen_ : nullptr);
    view_->setHardware(hardware);
    view_->setLook(readings && !isChosen ? asSeen(palette_, hardware.display, readings->settings.contrast,
                                                  readings->lightLevel > 0)
                                         : asSeen({}, hardware.display, kDefaultContrast, true));
}

} // namespace brick::app
