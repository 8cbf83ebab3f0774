#include "app/window/handheld/wiring_drawing.h"

#include "app/window/handheld/handheld_picture.h"
#include "app/window/handheld/pico_drawing.h"
#include "handheld/host/wiring_text.h"
#include "support/literals.h"

#include <QCoreApplication>

namespace brick::app {
namespace {

using handheld::Display;
using handheld::PinRole;
using handheld::Wiring;

struct WiringDrawing {
    Q_DECLARE_TR_FUNCTIONS(WiringDrawing)
};

constexpr int kSupplyPin = 36;
constexpr int kBatteryPin = 39;
/// Stands for whichever ground is nearest, until that is chosen.
constexpr int kAnyGround = -1;

constexpr int kSheetWidth = 880;
constexpr int kPartWidth = 178;
constexpr int kPartHeader = 30;
constexpr int kTerminalPitch = 22;
constexpr QPointF kPicoOrigin((kSheetWidth - kPicoSize.width()) / 2.0, 26);

/// Of the pads that the part's signals use.
QPointF middleOf(const WiredPart& part) {
    QPointF sum;
    int count = 0;
    for (const Wire& wire : part.wires) {
        if (wire.role || wire.pin == kBatteryPin) {
            sum += picoPad(wire.pin);
            ++count;
        }
    }
    return sum / std::max(count, 1);
}

bool isLeftOfPico(const WiredPart& part) {
    return middleOf(part).x() < kPicoSize.width() / 2.0;
}

int heightOf(const WiredPart& part) {
    return kPartHeader + kTerminalPitch * int(part.wires.size()) + 6;
}

/// Each ground wire gets a pin of its own, near the part's other wires.
void chooseGrounds(QList<WiredPart>& parts) {
    QList<int> free{3, 8, 13, 18, 23, 28, 38};
    for (WiredPart& part : parts) {
        const QPointF middle(picoPad(isLeftOfPico(part) ? 1 : 40).x(), middleOf(part).y());
        for (Wire& wire : part.wires) {
            if (wire.pin != kAnyGround)
                continue;
            wire.pin = std::ranges::min(free, {},
                                        [&](int pin) { return (picoPad(pin) - middle).manhattanLength(); });
            free.removeOne(wire.pin);
        }
    }
}

class WiringSheet {
public:
    WiringSheet(Drawing& drawing, const DrawingColours& colours) : drawing_(drawing), colours_(colours) {}

    void addPart(const WiredPart& part, int top) {
        using enum Drawing::Anchor;
        const bool isLeft = isLeftOfPico(part);
        const QRectF box(isLeft ? 12 : kSheetWidth - 12 - kPartWidth, top, kPartWidth, heightOf(part));
        drawing_.box(box, 0x39424f, 8);
        drawing_.text({box.center().x(), top + 16.0}, part.name, 14, 0xffffff, Middle, true);
        qreal y = top + kPartHeader + kTerminalPitch / 2.0;
        for (const Wire& wire : part.wires) {
            const QPointF terminal(isLeft ? box.right() : box.left(), y);
            const qreal inwards = isLeft ? -1 : 1;
            addWire(wire, terminal, isLeft);
            drawing_.text(terminal + QPointF(12 * inwards, 0), wire.terminal, 13, 0xffffff,
                          isLeft ? End : Start);
            drawing_.text(terminal + QPointF((kPartWidth - 10) * inwards, 0),
                          WiringDrawing::tr("pin %1").arg(wire.pin), 13, 0xf2cd60, isLeft ? Start : End,
                          true);
            y += kTerminalPitch;
        }
    }

private:
    void addWire(const Wire& wire, QPointF terminal, bool isLeft) {
        constexpr std::array<QRgb, 9> kColours{0x2f7fe0, 0xe8a10c, 0x21a366, 0x9a5ce0, 0xf0762b,
                                               0x14a8b8, 0xe0569b, 0x8fae1b, 0xa5713f};
        const QRgb colour = wire.role                         ? kColours.at(signalCount_++ % kColours.size())
                            : picoPinName(wire.pin) == u"GND" ? colours_.ink
                                                              : 0xe03131;
        const qreal outwards = wire.pin <= 20 ? -1 : 1;
        const qreal side = isLeft ? -1 : 1;
        QPointF from = kPicoOrigin + picoPad(wire.pin) + QPointF(14 * outwards, 0);
        QString path = u"M%1 %2"_s.arg(from.x()).arg(from.y());
        if (outwards != side) {
            // Round the foot of the Pico, in a lane of its own.
            const qreal lane = 8 + 6 * laneCount_++;
            const qreal across = kSheetWidth / 2.0 + side * (kPicoSize.width() / 2.0 + lane);
            path += u"h%1V%2H%3V%4"_s.arg(outwards * lane)
                        .arg(kPicoOrigin.y() + kPicoSize.height() + lane)
                        .arg(across)
                        .arg(terminal.y());
        } else {
            const qreal end = terminal.x() - side * 62;
            const qreal bend = (from.x() + end) / 2;
            path += u"C%1 %2 %1 %3 %4 %3"_s.arg(bend).arg(from.y()).arg(terminal.y()).arg(end);
        }
        path += u"H%1"_s.arg(terminal.x());
        drawing_.line(path, colours_.paper, 6);
        drawing_.line(path, colour, 3);
        drawing_.disc(terminal, 5, colour);
        if (wire.inSeries.isEmpty())
            return;
        const QPointF middle = terminal - QPointF(side * 34, 0);
        drawing_.box(QRectF(middle - QPointF(25, 9), QSizeF(50, 18)), 0xe6cfa3, 7);
        drawing_.text(middle, wire.inSeries, 11, 0x2b2110, Drawing::Anchor::Middle, true);
    }

    Drawing& drawing_;
    const DrawingColours& colours_;
    int signalCount_ = 0;
    int laneCount_ = 0;
};

} // namespace

QList<WiredPart> wiredParts(const Wiring& wiring) {
    using enum PinRole;
    const auto add = [&](WiredPart& part, PinRole role, const QString& terminal,
                         const QString& inSeries = {}) {
        if (wiring.has(role))
            part.wires += Wire{handheld::physicalPinOf(wiring.pin(role)), terminal, role, inSeries};
    };
    const Wire ground{kAnyGround, u"GND"_s};
    // The open board has its own resistors and transistors.
    const QString resistor = isPhoneBoard(wiring) ? QString() : u"330 Ω"_s;

    WiredPart display{wiring.display == Display::Pcd8544 ? WiringDrawing::tr("Nokia display")
                                                         : WiringDrawing::tr("SSD1306 OLED"),
                      {{kSupplyPin, u"VCC"_s}, ground}};
    for (const PinRole role : {DisplayClock, DisplayData, DisplaySelect, DisplayCommand, DisplayReset})
        add(display, role, handheld::printedName(role, wiring.display));
    WiredPart light{WiringDrawing::tr("Backlight")};
    if (wiring.has(BacklightGreen) || wiring.has(BacklightBlue)) {
        add(light, Backlight, WiringDrawing::tr("Red"), resistor);
        add(light, BacklightGreen, WiringDrawing::tr("Green"), resistor);
        add(light, BacklightBlue, WiringDrawing::tr("Blue"), resistor);
    } else {
        add(display, Backlight, u"BL / LIGHT"_s, resistor);
    }

    WiredPart keypad{.name = WiringDrawing::tr("Keypad"), .isRibbon = true};
    for (int index = 0; index < 4; ++index)
        add(keypad, handheld::rowRole(index), WiringDrawing::tr("Row %1").arg(index + 1));
    for (int index = 0; index < 4; ++index)
        add(keypad, handheld::columnRole(index), WiringDrawing::tr("Column %1").arg(index + 1));

    WiredPart buzzer{WiringDrawing::tr("Buzzer")};
    add(buzzer, Buzzer, u"+"_s);
    if (wiring.has(Buzzer))
        buzzer.wires += Wire{kAnyGround, u"−"_s};
    WiredPart motor{WiringDrawing::tr("Motor's transistor")};
    add(motor, Motor, WiringDrawing::tr("Input"), isPhoneBoard(wiring) ? QString() : u"1 kΩ"_s);
    if (wiring.has(Motor))
        motor.wires += ground;
    WiredPart power{wiring.has(Latch) ? WiringDrawing::tr("Power circuit")
                                      : WiringDrawing::tr("Lithium cell")};
    if (wiring.power != handheld::PowerCircuit::Usb)
        power.wires = {{kBatteryPin, u"+"_s, {}, isPhoneBoard(wiring) ? QString() : u"1N5817"_s}, ground};
    add(power, Battery, WiringDrawing::tr("Button"));
    add(power, Latch, WiringDrawing::tr("Latch"));

    QList<WiredPart> parts{display, keypad, light, buzzer, motor, power};
    parts.removeIf([](const WiredPart& part) { return part.wires.isEmpty(); });
    chooseGrounds(parts);
    return parts;
}

Drawing drawWiring(const Wiring& wiring, const DrawingColours& colours) {
    constexpr int kGap = 10;
    QList<WiredPart> parts = wiredParts(wiring);
    std::ranges::stable_sort(parts, {}, [](const WiredPart& part) { return middleOf(part).y(); });

    // Each part is level with its pins, unless the one above is in the way or those below need the room.
    std::array<int, 2> needed{kGap, kGap};
    int lanes = 0;
    QList<int> used;
    for (const WiredPart& part : std::as_const(parts)) {
        needed.at(int(isLeftOfPico(part))) += heightOf(part) + kGap;
        for (const Wire& wire : part.wires) {
            lanes += int((wire.pin <= 20) != isLeftOfPico(part));
            used += wire.pin;
        }
    }
    const int height =
        std::max({int(kPicoOrigin.y()) + kPicoSize.height() + 20 + 6 * lanes, needed[0], needed[1]});
    Drawing drawing({kSheetWidth, height});
    drawing.box(QRectF(0, 0, kSheetWidth, height), colours.paper, 10);
    WiringSheet sheet(drawing, colours);
    std::array<int, 2> free{kGap, kGap};
    for (WiredPart& part : parts) {
        const int side = int(isLeftOfPico(part));
        const int level = int(kPicoOrigin.y() + middleOf(part).y()) - (heightOf(part) + kPartHeader) / 2;
        const int top = std::max(free.at(side), std::min(level, height - needed.at(side) + kGap));
        if (!part.isRibbon)
            std::ranges::stable_sort(part.wires, {}, [](const Wire& wire) { return picoPad(wire.pin).y(); });
        sheet.addPart(part, top);
        free.at(side) = top + heightOf(part) + kGap;
        needed.at(side) -= heightOf(part) + kGap;
    }
    drawing.group(QTransform::fromTranslate(kPicoOrigin.x(), kPicoOrigin.y()), [&] {
        addPico(drawing, used);
        drawing.text({100, 18}, u"USB"_s, 12, 0x1c2026, Drawing::Anchor::Middle, true);
    });
    return drawing;
}

} // namespace brick::app
