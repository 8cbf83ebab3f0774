#include "app/window/handheld/handheld_parts.h"

#include "app/window/handheld/handheld_picture.h"
#include "app/window/handheld/wiring_drawing.h"
#include "handheld/host/wiring_text.h"
#include "support/literals.h"

#include <QCoreApplication>

namespace brick::app {
namespace {

struct HandheldParts {
    Q_DECLARE_TR_FUNCTIONS(HandheldParts)
};

Part displayPart(handheld::Display display) {
    if (display == handheld::Display::Pcd8544)
        return {1, HandheldParts::tr("Nokia 5110 display module"),
                HandheldParts::tr("PCD8544, 84×48 dots, 8 pins. It runs on 3.3 V, never 5 V.")};
    return {
        1, HandheldParts::tr("SSD1306 OLED module, 128×64"),
        display == handheld::Display::Ssd1306I2c
            ? HandheldParts::tr(
                  "0.96 inch, I2C, 4 pins. Some have VCC and GND the other way round, so go by the print.")
            : HandheldParts::tr("0.96 inch, SPI, 7 pins. D0 and D1 may be printed as SCL and SDA.")};
}

} // namespace

std::pair<QString, QString> describeHardware(const QString& preset) {
    const QMap<QString, std::pair<QString, QString>> texts{
        {u"v1"_s,
         {HandheldParts::tr("3310, board v1"),
          HandheldParts::tr("The open board in a phone's shell, with a power button and an RGB light.")}},
        {u"v0"_s,
         {HandheldParts::tr("3310, board v0"),
          HandheldParts::tr("That board's first revision, with a light of one colour.")}},
        {u"breadboard"_s,
         {HandheldParts::tr("Nokia 5110 display"),
          HandheldParts::tr("On a breadboard, with a keypad. The phone's own kind of screen.")}},
        {u"breadboard-oled"_s,
         {HandheldParts::tr("OLED with 4 pins"),
          HandheldParts::tr("On a breadboard: an SSD1306 on I2C. It has the fewest wires.")}},
        {u"breadboard-oled-spi"_s,
         {HandheldParts::tr("OLED with 7 pins"), HandheldParts::tr("On a breadboard: an SSD1306 on SPI.")}}};
    return texts.value(preset, {handheld::describePreset(preset), {}});
}

QList<Part> partsFor(const handheld::Wiring& wiring) {
    const QString firstPico = HandheldParts::tr("The first model, with the RP2040. A Pico 2 will not do.");
    const Part cable{1, HandheldParts::tr("Micro-USB cable"),
                     HandheldParts::tr("One that carries data. Many only charge.")};
    if (isPhoneBoard(wiring))
        return {
            {1, HandheldParts::tr("The open board hoani/3310_pico"),
             HandheldParts::tr("Its own schematic gives the values of its resistors, transistors and LEDs.")},
            {1, u"Raspberry Pi Pico"_s,
             firstPico + u' ' + HandheldParts::tr("Without headers: it is soldered flat.")},
            {1, u"Nokia 3310"_s,
             HandheldParts::tr("For its shell, display, key mat, buzzer and motor. It need not work.")},
            {1, HandheldParts::tr("TP4056 charger module"),
             HandheldParts::tr("It is soldered to the board.")},
            {1, HandheldParts::tr("Lithium cell, 3.7 V"),
             HandheldParts::tr(
                 "One with its own protection. Never charge the phone's NiMH battery on this board.")},
            cable};

    int wires = 0;
    QMap<QString, int> inSeries;
    for (const WiredPart& part : wiredParts(wiring)) {
        wires += int(part.wires.size());
        for (const Wire& wire : part.wires)
            ++inSeries[wire.inSeries];
    }
    QList<Part> parts{
        {1, HandheldParts::tr("Raspberry Pi Pico, with headers"), firstPico},
        displayPart(wiring.display),
        {1, HandheldParts::tr("4×4 matrix keypad"),
         HandheldParts::tr("8 pins. Its A, B, C and D become the phone's C, Navi, Up and Down.")}};
    if (wiring.has(handheld::PinRole::Buzzer))
        parts += {1, HandheldParts::tr("Passive piezo buzzer"),
                  HandheldParts::tr("An active one cannot play tunes.")};
    if (const int count = inSeries.value(u"330 Ω"_s); count > 0)
        parts += {count, HandheldParts::tr("Resistor, 330 Ω"),
                  HandheldParts::tr("For the backlight. Its bands are orange, orange, brown.")};
    if (wiring.has(handheld::PinRole::Motor))
        parts +=
            {1, HandheldParts::tr("Vibration motor, 3 V"),
             HandheldParts::tr("With an NPN transistor, 1 kΩ to its base, and a diode across the motor.")};
    if (wiring.power != handheld::PowerCircuit::Usb)
        parts += {1, HandheldParts::tr("Lithium cell, 3.7 V"),
                  HandheldParts::tr("With its own protection, and a 1N5817 diode whose band faces VSYS.")};
    return parts << Part{1, HandheldParts::tr("Breadboard"), HandheldParts::tr("Full size, with 830 holes.")}
                 << Part{wires, HandheldParts::tr("Jumper wires"),
                         HandheldParts::tr("Male to male, 20 cm at most.")}
                 << cable;
}

} // namespace brick::app
