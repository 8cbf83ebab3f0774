#include "support/theme/theme.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace brick::theme {
namespace {

struct RoleColour {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

/// The slate of the phone's body, and the blue of its Navi key.
constexpr RoleColour kRoleColours[] = {
    {QPalette::Window, 0xebedf2, 0x22252e},
    {QPalette::AlternateBase, 0xf8f9fb, 0x2b2f3a},
    {QPalette::Base, 0xffffff, 0x181a21},
    {QPalette::Button, 0xffffff, 0x393e4d},
    {QPalette::WindowText, 0x1b1e27, 0xe9ebf1},
    {QPalette::Text, 0x1b1e27, 0xe9ebf1},
    {QPalette::ButtonText, 0x1b1e27, 0xe9ebf1},
    {QPalette::BrightText, 0xffffff, 0xffffff},
    {QPalette::PlaceholderText, 0x596072, 0xa3aabb},
    {QPalette::Highlight, 0x1568b6, 0x56b0f2},
    {QPalette::HighlightedText, 0xffffff, 0x0b1722},
    {QPalette::Link, 0x1568b6, 0x7cc3f7},
    {QPalette::LinkVisited, 0x1568b6, 0x7cc3f7},
    {QPalette::Light, 0xffffff, 0x4a5062},
    {QPalette::Midlight, 0xd0d4de, 0x3d4251},
    {QPalette::Mid, 0x7f8698, 0x777e92},
    {QPalette::Dark, 0xd5d9e2, 0x14161c},
    {QPalette::Shadow, 0x404455, 0x0a0b0f},
    {QPalette::ToolTipBase, 0xffffff, 0x393e4d},
    {QPalette::ToolTipText, 0x1b1e27, 0xe9ebf1},
};

} // namespace

QPalette palette(bool isDark) {
    QPalette colours;
    for (const auto& [role, light, dark] : kRoleColours)
        colours.setColor(role, QColor(isDark ? dark : light));
    const auto fade = [&colours](QPalette::ColorRole role, qreal share) {
        colours.setColor(QPalette::Disabled, role,
                         mix(colours.color(QPalette::Active, QPalette::Window),
                             colours.color(QPalette::Active, role), share));
    };
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        fade(role, 0.42);
    for (const auto role :
         {QPalette::Base, QPalette::Button, QPalette::Mid, QPalette::Highlight, QPalette::PlaceholderText})
        fade(role, 0.5);
    return colours;
}

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < palette.text().color().lightness();
}

QColor colourOf(Tone tone, const QPalette& palette) {
    constexpr std::array<QRgb, 4> kOnLight{0x1568b6, 0x1a7337, 0x935700, 0xbf2626};
    constexpr std::array<QRgb, 4> kOnDark{0x56b0f2, 0x74cf8a, 0xf0b44c, 0xff8a80};
    return {(isDark(palette) ? kOnDark : kOnLight)[int(tone)]};
}

QColor mix(const QColor& under, const QColor& over, qreal share) {
    const auto blend = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {blend(under.red(), over.red()), blend(under.green(), over.green()),
            blend(under.blue(), over.blue())};
}

void paintBox(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill, const QColor& outline,
              int outlineWidth) {
    const QTransform toDevice = painter.deviceTransform();
    const qreal scale = std::abs(toDevice.m11()) + std::abs(toDevice.m12());
    // Rounded inwards, since what lies outside the widget is clipped.
    const QRectF exact = toDevice.mapRect(rect).adjusted(-0.01, -0.01, 0.01, 0.01);
    const QRectF snapped(QPointF(std::ceil(exact.left()), std::ceil(exact.top())),
                         QPointF(std::floor(exact.right()), std::floor(exact.bottom())));
    const qreal width = outline.isValid() ? std::max(std::floor(outlineWidth * scale), 1.0) / scale : 0;
    const qreal inset = width / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline, width) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(toDevice.inverted().mapRect(snapped).adjusted(inset, inset, -inset, -inset),
                            std::max(radius - inset, 0.0), std::max(radius - inset, 0.0));
    painter.restore();
}

} // namespace brick::theme
