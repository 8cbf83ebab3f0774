#include "app/window/handheld/handheld_picture.h"

#include "app/window/handheld/pico_drawing.h"
#include "core/engine/shapes.h"
#include "emulator/lcd/lcd_widget.h"
#include "emulator/phone/screenshot.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QPainter>
#include <QPixmapCache>

namespace brick::app {
namespace {

using handheld::Display;

Colour mixedColour(Colour from, Colour to, int percent) {
    const auto mix = [percent](int a, int b) { return std::uint8_t(a + (b - a) * percent / 100); };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

void addBreadboard(Drawing& drawing) {
    drawing.box({8, 10, 384, 620}, 0xf1eee6, 12);
    drawing.line(u"M18 26V614M382 26V614"_s, 0xe06060, 1.5);
    drawing.line(u"M44 26V614M356 26V614"_s, 0x6a8fe0, 1.5);
    QString holes;
    for (int y = 30; y < 615; y += 12)
        for (int x = 26; x < 380; x += 12)
            if (x != 50 && x != 350)
                holes += u"M%1 %2h.5"_s.arg(x).arg(y);
    drawing.line(holes, 0xc4c0b5, 3.5);
}

void addJumper(Drawing& drawing, int index, QPointF from, QPointF to, QPointF pullFrom, QPointF pullTo) {
    constexpr std::array<QRgb, 8> kColours{0xe03131, 0x2b2f36, 0x2f7fe0, 0xe8a10c,
                                           0x21a366, 0x9a5ce0, 0xf0762b, 0x14a8b8};
    QString path = u"M%1 %2C"_s.arg(from.x()).arg(from.y());
    for (const QPointF point : {from + pullFrom, to + pullTo, to})
        path += u"%1 %2 "_s.arg(point.x()).arg(point.y());
    drawing.line(path, kColours.at(index), 3.5);
}

void addKeypad(Drawing& drawing) {
    drawing.box({164, 374, 220, 232}, 0x1b1d22, 10);
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            const Key key = handheld::kKeyLayout.at(row).at(column);
            const QRectF cap = breadboard::keyRect(row, column);
            drawing.box(cap, key <= Key::Nine ? 0x2f6fd0 : 0xd23c3c, 7);
            drawing.text(cap.center() - QPointF(0, column == 3 ? 7 : 0), keyLabel(key, false), 20, 0xffffff,
                         Drawing::Anchor::Middle, true);
            if (column == 3)
                drawing.text(cap.center() + QPointF(0, 13), keyLabel(key, true), 11, 0xffffff);
        }
    }
}

QImage renderHandheld(const handheld::Wiring& wiring) {
    Palette palette = asSeen({}, wiring.display, kDefaultContrast, true);
    if (isPhoneBoard(wiring)) {
        emulator::Options options;
        options.cover =
            wiring.has(handheld::PinRole::Latch) ? emulator::Cover::Slate : emulator::Cover::Graphite;
        return emulator::renderPhone({{300, 620}, 1, {emulator::View::Phone}, options.lcd},
                                     {sampleScreen(), {}, palette}, options);
    }
    QImage image(breadboard::kSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    breadboard::draw(wiring.display).paint(painter, image.rect());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(breadboard::kGlass, emulator::renderLcd(sampleScreen(), palette, 3));
    return image;
}

} // namespace

bool isPhoneBoard(const handheld::Wiring& wiring) {
    using enum handheld::PowerCircuit;
    return wiring.display == Display::Pcd8544 &&
           (wiring.power == Latch || (wiring.power == Battery && wiring.has(handheld::PinRole::Motor)));
}

Palette asSeen(Palette palette, Display display, int contrast, bool isLit) {
    if (display != Display::Pcd8544) {
        constexpr Colour kBlack{4, 6, 10};
        return {.ink = mixedColour(kBlack, {170, 225, 255}, 55 + 3 * std::clamp(contrast, 0, kMaxContrast)),
                .paper = kBlack,
                .gap = kBlack,
                .backlight = {},
                .ghosting = 0,
                .shadow = 0};
    }
    if (!isLit)
        palette = unlit(palette);
    const int excess = std::clamp(contrast, 0, kMaxContrast) - kDefaultContrast;
    if (excess < 0)
        palette.ink = mixedColour(palette.ink, palette.paper, -11 * excess);
    else
        palette.paper = mixedColour(palette.paper, palette.ink, 9 * excess);
    return palette;
}

Canvas sampleScreen() {
    Canvas screen;
    const auto fill = [&](Rect run) {
        for (int y = run.y; y <= run.bottom(); ++y)
            for (int x = run.x; x <= run.right(); ++x)
                screen.set({x, y}, true);
    };
    traceRect(Canvas::kBounds, Style::Outlined, fill);
    for (const Rect part : {Rect{10, 34, 24, 4},
                            {30, 12, 4, 26},
                            {30, 12, 20, 4},
                            {46, 12, 4, 14},
                            {46, 22, 14, 4},
                            {58, 21, 6, 6}})
        fill(part);
    screen.set({60, 22}, false);
    traceOval({69, 21, 6, 6}, Style::Outlined, fill);
    return screen;
}

QRectF breadboard::keyRect(int row, int column) {
    return {174.0 + 51 * column, 384.0 + 54 * row, 46, 49};
}

Drawing breadboard::draw(Display display) {
    Drawing drawing(kSize);
    addBreadboard(drawing);
    constexpr qreal kScale = 0.42;
    // Turned round, so that its cable leaves by the bottom edge.
    const QTransform toPico(-kScale, 0, 0, -kScale, 120, 596);
    drawing.group(toPico, [&] { addPico(drawing); });

    const bool isLcd = display == Display::Pcd8544;
    drawing.box({32, 20, 336, 282}, isLcd ? 0xb82a2a : 0x1d4f91, 10);
    for (const QPointF hole : {QPointF(43, 31), {357, 31}, {43, 291}, {357, 291}})
        drawing.disc(hole, 6, 0xf1eee6);
    drawing.box(kGlass.adjusted(-7, -12, 7, 9), isLcd ? 0xc5cad1 : 0x0b0d14, 5);
    const int pins = isLcd ? 8 : display == Display::Ssd1306I2c ? 4 : 7;
    for (int index = 0; index < pins; ++index) {
        const QPointF header(200 + 16 * index - 8 * (pins - 1), 288);
        drawing.disc(header, 5.5, 0xf2cd60);
        addJumper(drawing, index, header, toPico.map(picoPad(28 - index)), {0, 66}, {-34.0 + 3 * index, -90});
    }
    for (int index = 0; index < 8; ++index)
        addJumper(drawing, 7 - index, toPico.map(picoPad(12 - index)), {166, 452.0 + 11 * index}, {24, 0},
                  {-24, 0});
    addKeypad(drawing);
    drawing.disc(kBuzzer, 27, 0x1b1d22);
    drawing.ring(kBuzzer, 21, 0x39424f, 2);
    drawing.disc(kBuzzer, 4, 0x8a919c);
    return drawing;
}

void paintHandheld(QPainter& painter, const QRectF& room, const handheld::Wiring& wiring) {
    const QSize size = (room.size() * painter.device()->devicePixelRatio()).toSize();
    const QString key =
        u"handheld/%1/%2x%3"_s.arg(toQString(wiring.name())).arg(size.width()).arg(size.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(
            renderHandheld(wiring).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(fittedIn(room, picture.size()), picture, picture.rect());
}

QString keyLabel(Key key, bool isPhone) {
    const QList<Key> lastColumn{Key::C, Key::Navi, Key::Up, Key::Down};
    const qsizetype row = lastColumn.indexOf(key);
    if (row < 0)
        return toQString(nameOf(key));
    return (isPhone ? u"C Navi ▲ ▼"_s : u"A B C D"_s).split(u' ').at(row);
}

} // namespace brick::app
