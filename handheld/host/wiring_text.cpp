#include "handheld/host/wiring_text.h"

#include "support/bytes.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace brick::handheld {
namespace {

struct WiringText {
    Q_DECLARE_TR_FUNCTIONS(WiringText)
};

/// By PinRole.
QStringList pinSettingNames() {
    return u"clock data select command reset row1 row2 row3 row4 column1 column2 column3 column4 buzzer "
           u"motor "
           "backlight backlight-green backlight-blue battery latch"_s.split(u' ');
}

/// A setting with a few named values.
struct WiringChoice {
    QString name;
    QStringList values;
    int (*get)(const Wiring&);
    void (*set)(Wiring&, int);
};

template <auto field>
WiringChoice choiceFor(const QString& name, const QStringList& values) {
    return {name, values, [](const Wiring& wiring) { return int(wiring.*field); },
            [](Wiring& wiring, int value) { wiring.*field = std::decay_t<decltype(wiring.*field)>(value); }};
}

QList<WiringChoice> wiringChoices() {
    return {choiceFor<&Wiring::display>(u"display"_s, {u"pcd8544"_s, u"ssd1306-i2c"_s, u"ssd1306-spi"_s}),
            choiceFor<&Wiring::isUpsideDown>(u"rotation"_s, {u"0"_s, u"180"_s}),
            choiceFor<&Wiring::isLitWhenLow>(u"lit-when"_s, {u"high"_s, u"low"_s}),
            choiceFor<&Wiring::power>(u"power"_s, {u"usb"_s, u"battery"_s, u"latch"_s})};
}

QString gpioName(Pin pin) {
    return u"GP%1"_s.arg(int(pin));
}

/// The pins to which `role` could move.
QString freePinsFor(Wiring wiring, PinRole role) {
    QStringList names;
    for (Pin pin = 0; pin < kPinCount; ++pin) {
        wiring.setPin(role, pin);
        if (!wiring.faultOf(role) &&
            std::ranges::count(kPinRoles, pin, [&](PinRole each) { return wiring.pin(each); }) == 1)
            names += gpioName(pin);
    }
    return names.isEmpty() ? QString()
                           : u' ' + WiringText::tr("Free pins that would work: %1.").arg(names.join(u", "));
}

/// Gives the role, if the setting is a pin that is now in use.
std::optional<PinRole> applySetting(Wiring& wiring, const QString& setting) {
    const QString name = setting.section(u'=', 0, 0).trimmed().toLower();
    const QString value = setting.section(u'=', 1).trimmed().toLower();
    QStringList names;
    for (const WiringChoice& choice : wiringChoices()) {
        names += choice.name;
        if (choice.name != name)
            continue;
        if (!choice.values.contains(value))
            fail({WiringText::tr("%1 must be one of: %2.").arg(name, choice.values.join(u", "))});
        choice.set(wiring, int(choice.values.indexOf(value)));
        return std::nullopt;
    }
    const qsizetype index = pinSettingNames().indexOf(name);
    if (index < 0)
        fail({WiringText::tr("“%1” is not a setting of the wiring. The settings are: %2.")
                  .arg(name, (names + pinSettingNames()).join(u", "))});
    const auto number = QRegularExpression(u"^(?:gp|gpio)?([0-9]{1,2})$"_s).match(value);
    if (!number.hasMatch() && value != u"none")
        fail({WiringText::tr("%1 must be a GP number, such as %1=GP22, or “none”.").arg(name)});
    wiring.setPin(PinRole(index), number.hasMatch() ? Pin(number.captured(1).toInt()) : kNoPin);
    return number.hasMatch() ? std::optional(PinRole(index)) : std::nullopt;
}

} // namespace

QStringList knownBoards() {
    QStringList names;
    for (const std::string_view name : kPresetNames)
        names += toQString(name);
    return names;
}

Result<Wiring> presetNamed(const QString& name) {
    if (const auto wiring = Wiring::preset(name.toLower().toStdString()))
        return *wiring;
    return Problem{
        WiringText::tr("There is no board “%1”. The boards are: %2.").arg(name, knownBoards().join(u", "))};
}

QString describePreset(const QString& name) {
    const QStringList texts{WiringText::tr("The open board for a 3310's shell, revision v1"),
                            WiringText::tr("The open board for a 3310's shell, revision v0"),
                            WiringText::tr("A breadboard with a Nokia 5110 display"),
                            WiringText::tr("A breadboard with an SSD1306 OLED on I2C (4 pins)"),
                            WiringText::tr("A breadboard with an SSD1306 OLED on SPI (7 pins)")};
    return texts.value(knownBoards().indexOf(name), WiringText::tr("Wiring of your own"));
}

QString printedName(PinRole role, Display display) {
    const std::array names{u"CLK DIN CE DC RST"_s, u"SCL SDA CS DC RES"_s, u"D0 D1 CS DC RES"_s};
    return names.at(int(display)).split(u' ').value(int(role));
}

QString titleOf(PinRole role, Display display) {
    using enum PinRole;
    switch (role) {
    case DisplayClock:
        return WiringText::tr("Display clock (%1)").arg(printedName(role, display));
    case DisplayData:
        return WiringText::tr("Display data (%1)").arg(printedName(role, display));
    case DisplaySelect:
        return WiringText::tr("Display select (%1)").arg(printedName(role, display));
    case DisplayCommand:
        return WiringText::tr("Display command (%1)").arg(printedName(role, display));
    case DisplayReset:
        return WiringText::tr("Display reset (%1)").arg(printedName(role, display));
    case Buzzer:
        return WiringText::tr("Buzzer");
    case Motor:
        return WiringText::tr("Motor");
    case Backlight:
        return WiringText::tr("Backlight");
    case BacklightGreen:
        return WiringText::tr("Green backlight");
    case BacklightBlue:
        return WiringText::tr("Blue backlight");
    case Battery:
        return WiringText::tr("Battery and power button");
    case Latch:
        return WiringText::tr("Power latch");
    default:
        return role < Column1 ? WiringText::tr("Key row %1").arg(int(role) - int(Row1) + 1)
                              : WiringText::tr("Key column %1").arg(int(role) - int(Column1) + 1);
    }
}

QString describePin(Pin pin) {
    return pin == kNoPin ? WiringText::tr("Not connected")
                         : WiringText::tr("%1 (pin %2)").arg(gpioName(pin)).arg(physicalPinOf(pin));
}

QString problemWith(const Wiring& wiring, PinRole role) {
    const auto fault = wiring.faultOf(role);
    if (!fault)
        return {};
    const QString title = titleOf(role, wiring.display);
    const QString other = titleOf(fault->other, wiring.display);
    const QString pin = gpioName(wiring.pin(role));
    switch (fault->kind) {
    case PinFault::Kind::Missing:
        return WiringText::tr("“%1” needs a pin.").arg(title);
    case PinFault::Kind::NotOnHeader:
        return WiringText::tr("“%1” cannot use %2: a Pico has GP0 to GP22 and GP26 to GP28.").arg(title, pin);
    case PinFault::Kind::UsedTwice:
        return WiringText::tr("%1 is used twice: for “%2” and for “%3”.").arg(pin, other, title);
    case PinFault::Kind::WrongFunction:
        return WiringText::tr("The chip cannot use %1 for “%2”.").arg(pin, title) + freePinsFor(wiring, role);
    case PinFault::Kind::OtherBus:
    case PinFault::Kind::SharedPwm:
        break;
    }
    return WiringText::tr("The chip cannot use %1 for “%2” while “%3” is on %4.")
               .arg(pin, title, other, gpioName(wiring.pin(fault->other))) +
           freePinsFor(wiring, role);
}

QStringList problemsWith(const Wiring& wiring) {
    QStringList problems;
    for (const PinRole role : kPinRoles)
        problems += problemWith(wiring, role);
    problems.removeAll(QString());
    return problems;
}

QList<std::pair<QString, QString>> settingsOf(const Wiring& wiring) {
    QList<std::pair<QString, QString>> settings;
    for (const WiringChoice& choice : wiringChoices())
        settings.emplace_back(choice.name, choice.values[choice.get(wiring)]);
    const QStringList names = pinSettingNames();
    for (const PinRole role : kPinRoles)
        if (wiring.need(role) != Wiring::Need::Unused)
            settings.emplace_back(names[int(role)],
                                  wiring.has(role) ? gpioName(wiring.pin(role)) : u"none"_s);
    return settings;
}

Result<Wiring> withSettings(Wiring wiring, const QStringList& settings) {
    QList<PinRole> given;
    try {
        for (const QString& setting : settings.join(u',').split(u',', Qt::SkipEmptyParts))
            if (const auto role = applySetting(wiring, setting))
                given += *role;
    } catch (const Failure& failure) {
        return failure.problem;
    }
    QStringList problems = problemsWith(wiring);
    for (const PinRole role : std::as_const(given))
        if (wiring.need(role) == Wiring::Need::Unused)
            problems += WiringText::tr("This display and power circuit have no wire for “%1”.")
                            .arg(titleOf(role, wiring.display));
    return problems.isEmpty() ? Result(wiring) : Problem{problems.join(u'\n')};
}

} // namespace brick::handheld
