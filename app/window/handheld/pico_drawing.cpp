#include "app/window/handheld/pico_drawing.h"

#include "handheld/wiring/wiring.h"
#include "support/literals.h"

#include <QCoreApplication>

namespace brick::app {
namespace {

struct PicoDrawing {
    Q_DECLARE_TR_FUNCTIONS(PicoDrawing)
};

constexpr QRectF kBootsel(84, 84, 32, 44);

} // namespace

QPointF picoPad(int number) {
    const bool isLeft = number <= 20;
    return {isLeft ? 14.0 : kPicoSize.width() - 14.0, 14.0 + 24 * (isLeft ? number - 1 : 40 - number)};
}

QString picoPinName(int number) {
    static const QMap<int, QString> kOthers{{30, u"RUN"_s}, {33, u"AGND"_s},   {35, u"VREF"_s},
                                            {36, u"3V3"_s}, {37, u"3V3_EN"_s}, {39, u"VSYS"_s},
                                            {40, u"VBUS"_s}};
    for (handheld::Pin pin = 0; pin < handheld::kPinCount; ++pin)
        if (handheld::physicalPinOf(pin) == number)
            return u"GP%1"_s.arg(int(pin));
    return kOthers.value(number, u"GND"_s);
}

void addPico(Drawing& drawing, const QList<int>& used) {
    using enum Drawing::Anchor;
    drawing.box(QRectF({}, kPicoSize), 0x16794a, 8);
    drawing.box({76, -10, 48, 48}, 0xc5cad1, 4);
    drawing.box({86, -10, 28, 5}, 0x5d646e);
    drawing.box(kBootsel, 0xaab0b8, 4);
    drawing.box(kBootsel.adjusted(6, 8, -6, -8), 0xffffff, 10);
    drawing.box({76, 216, 48, 48}, 0x16181c, 3);
    for (int number = 1; number <= 40; ++number) {
        const QPointF pad = picoPad(number);
        const bool isUsed = used.contains(number);
        drawing.box(QRectF(pad - QPointF(14, 9), QSizeF(28, 18)),
                    isUsed || used.isEmpty() ? 0xf2cd60 : 0x74ab84, 5);
        if (used.isEmpty()) {
            drawing.disc(pad, 4, 0x16181c);
            continue;
        }
        drawing.text(pad, QString::number(number), 13, 0x10200f, Middle, isUsed);
        drawing.text(pad + QPointF(number <= 20 ? 19 : -19, 0), picoPinName(number), 11,
                     isUsed ? 0xffffff : 0x9ccfb0, number <= 20 ? Start : End, isUsed);
    }
}

Drawing drawBootsel(const DrawingColours& colours) {
    constexpr int kColumn = 226;
    constexpr qreal kScale = 0.36;
    Drawing drawing({3 * kColumn, 310});
    drawing.box({0, 0, 3 * kColumn, 310}, colours.paper, 10);
    const QStringList captions{PicoDrawing::tr("Hold BOOTSEL"), PicoDrawing::tr("Plug it in"),
                               PicoDrawing::tr("Let go: a drive appears")};
    for (int index = 0; index < captions.size(); ++index) {
        const qreal middle = (index + 0.5) * kColumn;
        drawing.disc({middle, 262}, 12, colours.accent);
        drawing.text({middle, 262}, QString::number(index + 1), 13, colours.paper, Drawing::Anchor::Middle,
                     true);
        drawing.text({middle, 290}, captions[index], 14, colours.ink, Drawing::Anchor::Middle, true);
        if (index == 2)
            break;
        drawing.group(QTransform(kScale, 0, 0, kScale, middle - 100 * kScale, 66), [&] {
            const int plug = index == 0 ? -66 : -6;
            drawing.line(u"M100 -160V%1"_s.arg(plug - 60), colours.minor, 20);
            drawing.box(QRectF(84, plug - 6, 32, 26), 0xaab0b8);
            addPico(drawing);
            drawing.box(QRectF(68, plug - 74, 64, 70), colours.minor, 12);
            drawing.ring(kBootsel.center(), 48, 0xf5a623, 11);
        });
    }
    drawing.line(u"M130 104H160"_s, 0xf5a623, 2);
    drawing.text({164, 104}, u"BOOTSEL"_s, 12, colours.ink, Drawing::Anchor::Start, true);
    const qreal drive = 2.5 * kColumn;
    drawing.box({drive - 62, 96, 124, 78}, colours.minor, 12);
    drawing.box({drive - 56, 102, 112, 44}, colours.paper, 8);
    drawing.text({drive, 124}, u"RPI-RP2"_s, 17, colours.ink, Drawing::Anchor::Middle, true);
    drawing.disc({drive + 42, 160}, 5, 0x62cf8a);
    return drawing;
}

} // namespace brick::app
