#include "app/window/handheld/handheld_guide.h"

#include "app/window/device/port_bar.h"
#include "app/window/handheld/handheld_parts.h"
#include "app/window/handheld/handheld_picture.h"
#include "app/window/handheld/hardware_check.h"
#include "app/window/handheld/jobs.h"
#include "app/window/handheld/pico_drawing.h"
#include "app/window/handheld/simulated_handheld.h"
#include "app/window/handheld/wiring_drawing.h"
#include "app/window/handheld/wiring_form.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFileDialog>

namespace brick::app {

HandheldGuide::HandheldGuide(handheld::Session& session, SimulatedHandheld& simulated, PortBar& portBar)
    : session_(session), simulated_(simulated), portBar_(portBar), hardware_(new QButtonGroup(this)),
      form_(new WiringForm), check_(new HardwareCheck(session)) {
    new QVBoxLayout(parts_);
    addStep({tr("Hardware"), makeHardwareStep(), true});
    addStep({tr("Parts"), parts_});
    addStep({tr("Wiring"), makeWiringStep(), true});
    addStep({tr("Plug in"), makePlugInStep()});
    addStep({tr("Flash"), makeFlashStep()});
    addStep({tr("Check"), check_});

    connect(this, &Guide::stepChanged, this, &HandheldGuide::enterStep);
    connect(&session, &handheld::Session::changed, this, &HandheldGuide::refresh);
    connect(&session, &handheld::Session::portsChanged, this, &HandheldGuide::refresh);
    connect(&session, &handheld::Session::jobFinished, this, [this] {
        // Whether by this job or by its retry.
        if (isWriting_ && !session_.failure() && session_.board().isConnected() &&
            session_.board().info().wiring == wiring_)
            open(Check);
    });
    connect(&watcher_, &PortWatcher::changed, this, &HandheldGuide::refresh);
    connect(&portBar, &PortBar::portEdited, this, &HandheldGuide::refresh);
    connect(check_, &CheckList::moved, this, &HandheldGuide::refresh);
    connect(check_, &HardwareCheck::answerChanged, this, &HandheldGuide::refresh);
}

QWidget* HandheldGuide::makeHardwareStep() {
    auto* step = new QWidget;
    auto* row = new QHBoxLayout(step);
    row->setSpacing(12);
    for (const QString& name : handheld::knownBoards()) {
        const handheld::Wiring preset = handheld::presetNamed(name).valueOr({});
        const auto [title, details] = describeHardware(name);
        auto* button = new PictureButton(title, details, [preset](QPainter& painter, const QRectF& room) {
            paintHandheld(painter, room, preset);
        });
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        button->setMaximumHeight(470);
        hardware_->addButton(button, int(hardware_->buttons().size()));
        row->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, preset] { setWiring(preset); });
    }
    return step;
}

QWidget* HandheldGuide::makeWiringStep() {
    drawing_ = new DrawingView(tr("Wiring"), [this](const DrawingColours& colours) {
        return drawWiring(wiring_.value_or(handheld::Wiring()), colours);
    });
    // Any smaller, the pin numbers cannot be read.
    drawing_->setMinimumHeight(380);
    connect(form_, &WiringForm::edited, this, &HandheldGuide::setWiring);
    problems_->setHealth(Health::Bad);
    problems_->setObjectName(u"wiringProblems"_s);
    auto* row = new QHBoxLayout;
    row->addWidget(drawing_, 1);
    row->addWidget(form_);
    auto* step = new QWidget;
    auto* column = new QVBoxLayout(step);
    column->addLayout(row, 1);
    column->addWidget(problems_);
    form_->hide();
    return step;
}

QWidget* HandheldGuide::makePlugInStep() {
    auto* step = new QWidget;
    auto* column = new QVBoxLayout(step);
    column->addWidget(new DrawingView(tr("How to use BOOTSEL"), drawBootsel), 1);
    column->addWidget(sighting_);
    return step;
}

QWidget* HandheldGuide::makeFlashStep() {
    auto* card = new DeviceCard;
    card->column().setContentsMargins(22, 18, 22, 18);
    card->column().setSpacing(18);
    card->column().addWidget(firmwareText_);
    card->column().addLayout(
        makePoint(u"1"_s, tr("Copy"), tr("The firmware goes to the Pico, with your wiring in it.")));
    card->column().addLayout(
        makePoint(u"2"_s, tr("Restart"), tr("The drive goes away by itself, and the game starts.")));
    card->column().addLayout(
        makePoint(u"3"_s, tr("Connect"),
                  tr("From now on the window finds the handheld, and updates it without BOOTSEL.")));
    card->column().addWidget(new DeviceLabel(
        DeviceLabel::Kind::Minor,
        tr("This cannot harm the Pico. If the cable comes out, hold BOOTSEL, plug it in, and flash again.")));
    card->column().addStretch();
    auto* step = new QWidget;
    auto* column = new QVBoxLayout(step);
    column->addWidget(card, 1);
    column->addWidget(flashSighting_);
    return step;
}

void HandheldGuide::setWiring(const std::optional<handheld::Wiring>& wiring) {
    wiring_ = wiring;
    if (wiring) {
        form_->setWiring(*wiring);
    } else {
        folder_.clear();
        form_->hide();
    }
    // An exclusive group cannot be left with nothing chosen.
    const qsizetype chosen = wiring ? handheld::knownBoards().indexOf(toQString(wiring->name())) : -1;
    hardware_->setExclusive(false);
    for (QAbstractButton* button : hardware_->buttons())
        button->setChecked(hardware_->id(button) == chosen);
    hardware_->setExclusive(true);
    drawing_->update();
    refresh();
}

void HandheldGuide::editWiring() {
    setWiring(session_.board().info().wiring);
    form_->show();
    open(wiring_ ? Wires : Hardware);
    isRewiring_ = wiring_.has_value();
    refresh();
}

void HandheldGuide::enterStep() {
    isWriting_ = isRewiring_ = false;
    if (step() == Check)
        return check_->begin();
    if (!wiring_)
        return;
    if (step() == Parts) {
        delete std::exchange(partsList_, makePartsList(partsFor(*wiring_)));
        parts_->layout()->addWidget(partsList_);
    }
    // The simulated board is built as the user would build theirs.
    if ((step() == Parts || step() == PlugIn) && wiring_->isValid())
        (void)simulated_.setCircuit(*wiring_);
}

Guide::Prompt HandheldGuide::prompt() {
    switch (step()) {
    case Hardware:
        return {tr("Which one are you building?"),
                tr("Each has its own pins, so the firmware must know. Any pin can be changed under Wiring."),
                next(wiring_.has_value())};
    case Parts:
        return {tr("What you need"),
                handheld::describePreset(toQString(wiring_.value_or(handheld::Wiring()).name())), next()};
    case Wires:
        return wiringPrompt();
    case PlugIn:
        return plugInPrompt();
    case Flash:
        return flashPrompt();
    default:
        return checkPrompt();
    }
}

Guide::Prompt HandheldGuide::wiringPrompt() {
    const handheld::Wiring wiring = wiring_.value_or(handheld::Wiring());
    problems_->setText(handheld::problemsWith(wiring).mid(0, 2).join(u'\n'));
    problems_->setHidden(wiring.isValid());
    Prompt prompt{isRewiring_            ? tr("The handheld's wiring")
                  : isPhoneBoard(wiring) ? tr("How the board is wired")
                                         : tr("Wire it up"),
                  isPhoneBoard(wiring)
                      ? tr("These are tracks on the open board, so there is nothing to wire. Keep them for "
                           "finding a fault.")
                      : tr("With the cable out. The Pico is seen from above. Hold the keypad with its ribbon "
                           "down: the leftmost wire is row 1."),
                  next(wiring.isValid()),
                  {form_->isHidden() ? tr("Use other pins") : QString(), [this] {
                       form_->show();
                       refresh();
                   }}};
    if (isRewiring_) {
        const bool isReady = session_.board().isConnected() && !session_.isBusy();
        prompt.text =
            tr("Say how it is really wired. The board stores this, and needs no other firmware for it.");
        prompt.primary = offerIf(isReady && wiring.isValid(), tr("Write to the board"), [this, wiring] {
            isWriting_ = true;
            session_.run(wiringJob(session_.board(), wiring));
        });
    }
    return prompt;
}

HandheldGuide::Target HandheldGuide::findTarget() const {
    if (!simulated_.isRunning())
        return findRealTarget();
    const handheld::FlashPlan plan{.port = handheld::portAt(simulated_.port()), .drive = simulated_.drive()};
    if (simulated_.showsDrive())
        return {Health::Good, tr("The simulated Pico shows its RPI-RP2 drive."), plan};
    if (session_.board().isConnected())
        return {Health::Good, tr("The simulated Pico runs Brickphone already. Its pack and scores stay."),
                plan};
    return {Health::Unknown,
            tr("Waiting for the RPI-RP2 drive… The simulator's cable and BOOTSEL are below.")};
}

HandheldGuide::Target HandheldGuide::findRealTarget() const {
    const auto typed =
        portBar_.port().isEmpty() ? std::nullopt : std::optional(handheld::portAt(portBar_.port()));
    if (handheld::isDrive(folder_))
        return {Health::Good,
                tr("The RPI-RP2 drive is in %1.").arg(folder_),
                {{.port = typed, .drive = folder_}}};
    QList<handheld::Drive> drives = handheld::findDrives();
    const bool hasOtherChip = drives.removeIf([](const auto& drive) { return drive.isOtherChip; }) > 0;
    if (drives.size() == 1)
        return {Health::Good, tr("The RPI-RP2 drive has appeared. The Pico is ready."),
                handheld::FlashPlan()};
    if (drives.size() > 1)
        return {Health::Warning, tr("Several Picos are waiting for firmware. Unplug the others.")};
    if (hasOtherChip || handheld::isOtherChipsDrive(folder_))
        return {Health::Bad, handheld::otherChipMessage()};
    if (const handheld::Board& board = session_.board(); board.isConnected())
        return {Health::Good,
                tr("The handheld on %1 runs Brickphone already. Its pack and scores stay.")
                    .arg(board.port().path),
                {{.port = board.port()}}};
    if (typed && typed->kind == handheld::Port::Kind::OtherPico)
        return {Health::Warning,
                tr("The Pico on %1 runs other firmware, which will be replaced.").arg(typed->path),
                {{.port = typed}}};
    if (!folder_.isEmpty())
        return {Health::Warning, tr("%1 is not the RPI-RP2 drive.").arg(folder_)};
    return {Health::Unknown,
            tr("Waiting for the RPI-RP2 drive… If none comes, try a cable that carries data.")};
}

Guide::Prompt HandheldGuide::plugInPrompt() {
    const Target target = findTarget();
    sighting_->report(target.health, target.text);
    Prompt prompt{tr("Plug it in"),
                  tr("BOOTSEL is the white button on the Pico. Held down as the cable goes in, it makes the "
                     "Pico show a "
                     "drive that takes firmware. A new Pico does that by itself."),
                  next(target.plan.has_value())};
    if (wiring_ && wiring_->power != handheld::PowerCircuit::Usb)
        prompt.text += u' ' + tr("A board that runs on its battery must be without power first.");
    if (!target.plan && !simulated_.isRunning())
        prompt.other = {tr("Choose the drive's folder…"), [this] {
                            folder_ = QFileDialog::getExistingDirectory(this, tr("Choose the RPI-RP2 drive"));
                            refresh();
                        }};
    return prompt;
}

Guide::Prompt HandheldGuide::flashPrompt() {
    const Target target = findTarget();
    const bool isBusy = session_.isBusy();
    flashSighting_->report(target.health, target.text);
    flashSighting_->setHidden(isBusy);
    firmwareText_->setHealth(Health::Unknown);
    firmwareText_->setText(handheld::describePreset(toQString(wiring_.value_or(handheld::Wiring()).name())));
    return {tr("Flash the firmware"),
            tr("This takes a few seconds."),
            offerIf(target.plan && !isBusy, tr("Flash"),
                    [this, target] { flash(target.plan.value_or(handheld::FlashPlan())); }),
            {},
            !isBusy};
}

void HandheldGuide::flash(handheld::FlashPlan plan) {
    const auto firmware = handheld::bundledFirmware(wiring_.value_or(handheld::Wiring()));
    if (!firmware) {
        firmwareText_->setHealth(Health::Bad);
        return firmwareText_->setText(firmware.problem().toString());
    }
    plan.firmware = *firmware;
    isWriting_ = true;
    session_.run(flashJob(session_, plan));
}

Guide::Prompt HandheldGuide::checkPrompt() {
    const QString title = tr("Check that it works");
    const bool isReady = session_.board().isConnected() && !session_.isBusy();
    check_->setEnabled(isReady || check_->isFinished());
    if (check_->isFinished())
        return {title,
                tr("The handheld is back at its own game."),
                {tr("Finish"), [this] { emit closed(); }},
                {check_->failures().isEmpty() ? QString() : tr("Check again"), [this] { open(Check); }}};
    const Offer answer = check_->answer();
    return {title,
            session_.board().isConnected()
                ? tr("Pull the cable before you move a wire. The check goes on when it is back.")
                : tr("The handheld is not connected. Plug it in, and the check goes on."),
            offerIf(isReady, answer.text, answer.run),
            offerIf(isReady, tr("Skip"), [this] { check_->skip(); })};
}

} // namespace brick::app
