#include "emulator/phone/skin.h"

#include "emulator/phone/shading.h"

#include <QPainter>
#include <QPixmapCache>
#include <QtConcurrentRun>

namespace brick::emulator {
namespace {

constexpr KeySet kAllKeys{0xffff};

const QColor kSilver(0xb8, 0xb8, 0xbf);
const QColor kKeyGrey(0xc6, 0xc9, 0xd5);
const QColor kPrint(0x1c, 0x20, 0x30);
const QColor kSeam(0x10, 0x12, 0x1a);

QColor black(int alpha) {
    return {0, 0, 0, alpha};
}

QColor white(int alpha) {
    return {255, 255, 255, alpha};
}

QPen roundPen(const QColor& colour, qreal width) {
    // Rounding is slow, and cannot be seen on the finest print.
    if (width < 0.25)
        return {colour, width, Qt::SolidLine, Qt::SquareCap, Qt::BevelJoin};
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintLegends(QPainter& painter, const std::vector<KeyCap::Legend>& legends, QPointF offset = {}) {
    for (const KeyCap::Legend& legend : legends)
        strokeOutline(painter, legend.strokes.translated(offset),
                      roundPen(legend.colour.isValid() ? legend.colour : kPrint, legend.weight));
}

void paintKey(QPainter& painter, const KeyCap& cap, const QColor& cover, bool hasLines) {
    if (!cap.recess.isEmpty())
        fillShaded(painter, cap.recess, {cover.darker(175), {0.6F, -1.1F}, {1.5F, -0.3F}, 0.22F});
    fillOutline(painter, cap.outline.translated(0.06, 0.36), black(90));
    if (hasLines)
        strokeOutline(painter, cap.outline, roundPen(kSeam, 0.3));
    fillShaded(painter, cap.outline, {kKeyGrey, {0.36F, 0.95F}, {1.5F, 0.42F}, 0.8F, 0.1F});
    if (hasLines)
        paintLegends(painter, cap.legends);
}

void paintPressedKey(QPainter& painter, const KeyCap& cap, QPointF finger) {
    fillShaded(painter, cap.outline, {kKeyGrey.darker(118), {0.36F, 0.3F}, {1.5F, -0.2F}, 0.4F});
    castShadowInto(painter, cap.outline, 0.35F, {0.1, 0.4}, black(170));
    QRadialGradient dent(finger, 5);
    dent.setStops({{0, QColor(0x20, 0x40, 0x80, 70)}, {1, Qt::transparent}});
    fillOutline(painter, cap.outline, dent);
    paintLegends(painter, cap.legends, {0.04, 0.2});
}

void paintEarpiece(QPainter& painter, const QColor& cover) {
    castShadow(painter, shapes::earpiece(), 0.4F, {0.15, 0.3}, black(110));
    fillShaded(painter, shapes::earpiece(), {cover, {0.35F, 0.8F}, {1, 0.3F}, 0.3F, 0.15F});
    QPainterPath holes;
    for (int hole = 0; hole < 5; ++hole) {
        const qreal radius = 0.62 - 0.035 * hole;
        holes.addEllipse({0, 6.9 + 2.05 * hole}, radius, radius * 0.9);
    }
    fillOutline(painter, holes.translated(0.04, 0.13), white(50));
    fillOutline(painter, holes, kSeam.darker());
}

void paintWindow(QPainter& painter, const QPainterPath& window) {
    strokeOutline(painter, window.translated(0.03, 0.16), roundPen(white(46), 0.8));
    strokeOutline(painter, window, roundPen(kSeam, 0.8));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    fillOutline(painter, window, Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    castShadowInto(painter, window, 0.45F, {0.15, 0.35}, black(150));

    // A reflection in the glass, with a curved edge.
    QRadialGradient glint(QPointF(22, 84), 72);
    glint.setStops({{0.775, white(0)}, {0.78, white(7)}, {1, white(44)}});
    fillOutline(painter, window, glint);
}

void paintBody(QPainter& painter, const QColor& cover, const PhoneLayout& layout) {
    castShadow(painter, shapes::body(), 2.2F, {0.9, 1.5}, black(120));
    fillShaded(painter, shapes::body(), {cover, {0.9F, 1.35F}, {5, 0.62F}, 0.36F, 0.24F});

    fillShaded(painter, shapes::face(), {cover.darker(112), {1.2F, -0.45F}, {6, 0.42F}, 0.3F, 0.3F});

    QPainterPath band = shapes::trim();
    band.addPath(shapes::face());
    fillOutline(painter, band.translated(0.05, 0.32), black(70));
    if (layout.hasLines)
        strokeOutline(painter, band, roundPen(kSeam, 0.3));
    fillShaded(painter, band, {kSilver, {0.45F, 0.9F}, {3.5F, 0.2F}, 0.85F, 0.1F});

    paintEarpiece(painter, cover);
    fillShaded(painter, shapes::namePlate(), {kPrint, {0.3F, -0.9F}, {1.2F, -0.1F}, 0.25F});
    if (layout.hasLines)
        paintLegends(painter, {shapes::brandName()});
    paintWindow(painter, layout.window());
}

QImage renderBody(const PhoneLayout& layout, const QColor& cover, const QColor& backdrop) {
    QImage ground(layout.size, QImage::Format_ARGB32_Premultiplied);
    ground.fill(backdrop);
    QPainter painter(&ground);
    if (layout.hasBody) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(layout.toPixels);
        paintBody(painter, cover, layout);
    }
    return ground;
}

/// Recess and shadow included.
QRect pixelsOf(const KeyCap& cap, const PhoneLayout& layout) {
    return layout.toPixels.mapRect(cap.outline.controlPointRect().adjusted(-1, -1, 1, 1)).toAlignedRect();
}

/// What `paint` draws in millimetres, as far as it falls on the pixels of `area`.
QImage renderLayer(const PhoneLayout& layout, const QRect& area,
                   const std::function<void(QPainter&)>& paint) {
    if (area.isEmpty())
        return {};
    QImage layer(area.size(), QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    QPainter painter(&layer);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-area.topLeft());
    painter.setTransform(layout.toPixels, true);
    paint(painter);
    return layer;
}

QImage renderKeys(const PhoneLayout& layout, const QRect& area, const QColor& cover) {
    return renderLayer(layout, area, [&](QPainter& painter) {
        for (const KeyCap& cap : layout.keys)
            if (area.intersects(pixelsOf(cap, layout)))
                paintKey(painter, cap, cover, layout.hasLines);
    });
}

bool isAnyOf(const KeyCap& cap, KeySet keys) {
    return std::ranges::any_of(cap.contacts,
                               [keys](const auto& contact) { return keys.contains(contact.key); });
}

} // namespace

QColor colourOf(Cover cover) {
    constexpr QRgb kColours[] = {0x38415f, 0x34353a, 0xa8232d, 0x2b5c4a, 0xe0ac1e, 0x8fb2d0};
    return kColours[int(cover)];
}

QRect areaOfSkin(const PhoneLayout& layout) {
    constexpr QMarginsF kShadowReach(5, 4, 7, 7.5);
    if (!layout.hasBody)
        return regionOfKeys(layout, kAllKeys).boundingRect();
    return layout.toPixels.mapRect(shapes::kBody + kShadowReach).toAlignedRect();
}

QImage renderSkin(const PhoneLayout& layout, Cover cover, QColor backdrop) {
    // The first paint waits for these, so they are made side by side. It matters that both are on the pool:
    // on any other thread Qt splits each fill across the pool, and the hand-overs take longer than the
    // painting.
    const QRect keyArea = regionOfKeys(layout, kAllKeys).boundingRect() & QRect({}, layout.size);
    auto body = QtConcurrent::run([&] { return renderBody(layout, colourOf(cover), backdrop); });
    auto keys = QtConcurrent::run([&] { return renderKeys(layout, keyArea, colourOf(cover)); });
    QImage skin = body.takeResult();
    QPainter(&skin).drawImage(keyArea.topLeft(), keys.takeResult());
    return skin;
}

void paintPressedKeys(QPainter& painter, const PhoneLayout& layout, KeySet down) {
    for (const KeyCap& cap : layout.keys) {
        const QRect area = pixelsOf(cap, layout);
        for (const KeyCap::Contact& contact : cap.contacts) {
            if (!down.contains(contact.key) || !area.intersects(QRect({}, layout.size)))
                continue;
            // Cached, since a held key is painted again with every frame of a game.
            const QString name = QString::asprintf("pressed key %d %d,%d %dx%d", int(contact.key), area.x(),
                                                   area.y(), area.width(), area.height());
            QPixmap pressed;
            if (!QPixmapCache::find(name, &pressed)) {
                pressed = QPixmap::fromImage(renderLayer(
                    layout, area, [&](QPainter& layer) { paintPressedKey(layer, cap, contact.centre); }));
                QPixmapCache::insert(name, pressed);
            }
            painter.drawPixmap(area.topLeft(), pressed);
        }
    }
}

QRegion regionOfKeys(const PhoneLayout& layout, KeySet keys) {
    QRegion region;
    for (const KeyCap& cap : layout.keys)
        if (isAnyOf(cap, keys))
            region += pixelsOf(cap, layout);
    return region;
}

} // namespace brick::emulator
