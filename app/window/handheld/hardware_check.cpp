#include "app/window/handheld/hardware_check.h"

#include "app/window/handheld/handheld_picture.h"
#include "app/window/handheld/jobs.h"
#include "app/window/handheld/key_check_pad.h"
#include "app/window/handheld/settings_form.h"
#include "app/window/handheld/wiring_drawing.h"
#include "emulator/lcd/lcd_widget.h"
#include "support/literals.h"

#include <QBoxLayout>

namespace brick::app {

using handheld::PinRole;

namespace {

constexpr Colour kFullLight{255, 255, 255};

/// The physical pins of the supply and ground wires that go with `role`.
QStringList supplyPinsWith(const handheld::Wiring& wiring, PinRole role) {
    QStringList pins;
    for (const WiredPart& part : wiredParts(wiring))
        if (std::ranges::count(part.wires, std::optional(role), &Wire::role) > 0)
            for (const Wire& wire : part.wires)
                if (!wire.role)
                    pins += QString::number(wire.pin);
    return pins;
}

} // namespace

Canvas checkPicture() {
    Canvas picture;
    for (int y = 0; y < Canvas::kHeight; ++y) {
        for (int x = 0; x < Canvas::kWidth; ++x) {
            const int aside = std::abs(x - 42);
            const bool isEdge = x == 0 || y == 0 || x == Canvas::kWidth - 1 || y == Canvas::kHeight - 1;
            const bool isArrow = y >= 6 && y < 42 && aside <= (y < 22 ? y - 6 : 5);
            const bool isBand = y >= 26 && y < 42;
            picture.set({x, y}, isEdge || isArrow || (isBand && x >= 8 && x < 24 && (x + y) % 2 == 0) ||
                                    (isBand && x >= 60 && x < 76));
        }
    }
    return picture;
}

HardwareCheck::HardwareCheck(handheld::Session& session)
    : session_(session), picture_(new emulator::LcdWidget),
      contrast_(new SettingsForm(session.tether(), SettingsForm::Rows::Contrast)), keys_(new KeyCheckPad) {
    picture_->setFrame(checkPicture());
    picture_->setFixedSize(276, 216);
    auto* holder = new QVBoxLayout(pictureHolder_);
    holder->setContentsMargins({});
    holder->addWidget(picture_, 1, Qt::AlignCenter);
    holder->addWidget(contrast_);
    QFont large = now_->font();
    large.setPixelSize(56);
    now_->setFont(large);
    now_->setAlignment(Qt::AlignCenter);
    now_->setObjectName(u"now"_s);
    for (QWidget* aid : std::initializer_list<QWidget*>{pictureHolder_, keys_, now_})
        aid->setParent(this);
    now_->hide();

    beatTimer_.setInterval(300);
    connect(&beatTimer_, &QTimer::timeout, this, &HardwareCheck::beat);
    connect(this, &CheckList::moved, this, &HardwareCheck::drive);
    connect(keys_, &KeyCheckPad::changed, this, &HardwareCheck::followKeys);
    connect(&session.tether(), &handheld::Tether::contactsChanged, this, [this](const auto& contacts) {
        if (isAt(Subject::Keys))
            keys_->follow(contacts);
    });
}

void HardwareCheck::begin() {
    subjects_ = {Subject::Screen, Subject::Contrast, Subject::Keys};
    if (wiring().has(PinRole::Buzzer))
        subjects_ += Subject::Buzzer;
    if (wiring().has(PinRole::Backlight))
        subjects_ += Subject::Light;
    picture_->setLook(asSeen({}, wiring().display, kDefaultContrast, true));
    QList<Check> checks;
    for (const Subject subject : std::as_const(subjects_))
        checks += checkOf(subject);
    start(checks);
}

handheld::Wiring HardwareCheck::wiring() const {
    return session_.board().info().wiring.value_or(handheld::Wiring());
}

bool HardwareCheck::isAt(Subject subject) const {
    return current() < subjects_.size() && subjects_[current()] == subject;
}

Offer HardwareCheck::flip(const QString& text, bool handheld::Wiring::*flag) {
    return {text, [this, flag] {
                handheld::Wiring flipped = wiring();
                flipped.*flag = !(flipped.*flag);
                advise({});
                session_.run(wiringJob(session_.board(), flipped));
            }};
}

CheckList::Check HardwareCheck::checkOf(Subject subject) {
    switch (subject) {
    case Subject::Screen:
        return screenCheck();
    case Subject::Contrast:
        return {tr("Contrast"),
                tr("Move the slider until the arrow is crisp and its background clear."),
                pictureHolder_,
                {symptom(tr("Nothing changes"), tr("Commands do not reach the display. Check %1.")
                                                    .arg(describeWires(wiring(), {PinRole::DisplayCommand,
                                                                                  PinRole::DisplayData})))}};
    case Subject::Keys:
        return {tr("Keys"),
                tr("On the handheld, press each key as it lights up here."),
                keys_,
                {{tr("This key does nothing"), [this] { keys_->skipKey(); }},
                 {tr("Start again"), [this] { keys_->start(wiring()); }}}};
    case Subject::Buzzer:
        return {
            tr("Buzzer"),
            tr("Do you hear three rising notes, over and over?"),
            now_,
            {symptom(tr("It is silent"), tr("Check %1, and that its other leg is on GND (pin %2).")
                                             .arg(describeWires(wiring(), {PinRole::Buzzer}),
                                                  supplyPinsWith(wiring(), PinRole::Buzzer).value(0))),
             symptom(tr("All three sound the same"),
                     tr("This is an active buzzer, which has one pitch of its own. Use a passive one."))}};
    default:
        return lightCheck();
    }
}

CheckList::Check HardwareCheck::screenCheck() {
    using enum PinRole;
    const QStringList supply = supplyPinsWith(wiring(), DisplayData);
    const QString blank =
        tr("Check VCC on 3V3 (pin %1) and GND (pin %2). Then check %3. If all are right, skip to "
           "the contrast, which may be too low.")
            .arg(supply.value(0), supply.value(1),
                 describeWires(wiring(), {DisplayData, DisplayClock, DisplayReset, DisplaySelect}));
    return {tr("Screen"),
            tr("Does the handheld show this picture, with the arrow pointing up?"),
            pictureHolder_,
            {symptom(tr("It is blank"), blank),
             flip(tr("It is upside down"), &handheld::Wiring::isUpsideDown),
             symptom(tr("It is scrambled"),
                     tr("One of these is likely loose, or too long: %1.")
                         .arg(describeWires(wiring(), {DisplayCommand, DisplayClock, DisplayData})))}};
}

CheckList::Check HardwareCheck::lightCheck() {
    using enum PinRole;
    return {tr("Light"),
            tr("Does the backlight do as it says here?"),
            now_,
            {symptom(wiring().has(BacklightGreen) ? tr("A colour is missing") : tr("It never changes"),
                     tr("Check %1, with its resistor.")
                         .arg(describeWires(wiring(), {Backlight, BacklightGreen, BacklightBlue}))),
             flip(tr("It does the opposite"), &handheld::Wiring::isLitWhenLow)}};
}

Offer HardwareCheck::answer() {
    if (!isAt(Subject::Keys))
        return {isAt(Subject::Contrast) ? tr("Looks good") : tr("Yes"), [this] { pass(); }};
    const auto reordered = keys_->reordered();
    if (!reordered)
        return {tr("Next")};
    return {tr("Use them as they are"), [this, reordered] {
                session_.run(wiringJob(session_.board(), *reordered));
                keys_->start(*reordered);
            }};
}

void HardwareCheck::followKeys() {
    if (!isAt(Subject::Keys))
        return;
    const QString advice = keys_->advice();
    if (!keys_->wanted() && advice.isEmpty())
        return pass();
    advise(advice);
    emit answerChanged();
}

void HardwareCheck::showEvent(QShowEvent* /*event*/) {
    drive();
}

void HardwareCheck::hideEvent(QHideEvent* /*event*/) {
    drive();
}

void HardwareCheck::drive() {
    handheld::Tether& tether = session_.tether();
    beatTimer_.stop();
    contrast_->setVisible(isAt(Subject::Contrast));
    if (!isVisible() || isFinished()) {
        if (tether.mode() == link::Mode::Check)
            tether.setMode(link::Mode::Alone);
        return;
    }
    tether.setMode(link::Mode::Check);
    tether.show(checkPicture());
    tether.setLight(kFullLight);
    if (isAt(Subject::Keys))
        keys_->start(wiring());
    if (isAt(Subject::Screen) && tether.readings() && !tether.readings()->isDisplayFound)
        advise(tr("The display does not answer. Check its supply, and %1.")
                   .arg(describeWires(wiring(), {PinRole::DisplayData, PinRole::DisplayClock})));
    beats_ = 0;
    beat();
    beatTimer_.start();
}

void HardwareCheck::beat() {
    constexpr int kBeatsInBar = 5;
    const int bar = beats_ / kBeatsInBar;
    const int count = beats_++ % kBeatsInBar;
    if (isAt(Subject::Buzzer)) {
        constexpr std::array<Pitch, 3> kNotes{84, 88, 91};
        now_->setText(u"♪ "_s.repeated(std::min(count + 1, 3)).trimmed());
        if (count < std::ssize(kNotes))
            session_.tether().play({kNotes.at(count), Millis(220)}, kMaxVolume);
    } else if (isAt(Subject::Light) && count == 0) {
        QList<std::pair<QString, Colour>> lights{{tr("On"), kFullLight}, {tr("Off"), {}}};
        if (wiring().has(PinRole::BacklightGreen))
            lights = {{tr("Red"), {255, 0, 0}},
                      {tr("Green"), {0, 255, 0}},
                      {tr("Blue"), {0, 0, 255}},
                      lights.last()};
        const auto& [name, colour] = lights.at(bar % lights.size());
        now_->setText(name);
        session_.tether().setLight(colour);
    }
}

} // namespace brick::app
