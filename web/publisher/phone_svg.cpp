#include "web/publisher/phone_svg.h"

#include "emulator/phone/skin.h"
#include "support/literals.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QRegularExpression>

namespace brick::web {
namespace {

using namespace emulator;

constexpr int kPixelsInMillimetre = 7;
constexpr int kShadingQuality = 74;

QString svgNumber(qreal value) {
    return QString::number(qRound(value * 100) / 100.0);
}

QString svgBox(const QRectF& box) {
    return u"%1 %2 %3 %4"_s.arg(box.x()).arg(box.y()).arg(box.width()).arg(box.height());
}

QString pathData(const QPainterPath& path) {
    // Indexed by QPainterPath::ElementType.
    constexpr QStringView kCommands = u"MLC ";
    static const QRegularExpression needless(uR"( (?=-)|(?<!\d)0(?=\.))"_s);
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += kCommands[element.type] + svgNumber(element.x) + u' ' + svgNumber(element.y);
    }
    return data.remove(needless);
}

QString legendSvg(const KeyCap::Legend& legend) {
    if (legend.strokes.isEmpty())
        return {};
    return uR"(<path class="legend" stroke="%1" stroke-width="%2" d="%3"/>)"_s.arg(
        legend.colour.isValid() ? legend.colour.name() : u"currentColor"_s, svgNumber(legend.weight),
        pathData(legend.strokes));
}

/// `data-keys` has a bit for each key of a cap, and `data-key` marks where one is pressed.
QString keysSvg(std::span<const KeyCap> caps, const QString& idPrefix) {
    QString svg;
    for (const KeyCap& cap : caps) {
        KeySet keys;
        for (const KeyCap::Contact& contact : cap.contacts)
            keys.set(contact.key, true);
        const QString id = idPrefix + QString::number(keys.bits);
        svg += uR"(<g data-keys="%1"><g class="cap"><path id="%2" d="%3"/></g>)"_s.arg(
            QString::number(keys.bits), id, pathData(cap.outline));
        for (const KeyCap::Legend& legend : cap.legends)
            svg += legendSvg(legend);
        for (const auto& [key, centre] : cap.contacts)
            svg += cap.contacts.size() == 1
                       ? uR"(<use data-key="%1" href="#%2"/>)"_s.arg(int(key)).arg(id)
                       : uR"(<circle data-key="%1" cx="%2" cy="%3" r="3"/>)"_s.arg(int(key))
                             .arg(centre.x())
                             .arg(centre.y());
        svg += u"</g>";
    }
    return svg;
}

QImage shadingOf(Cover cover) {
    PhoneLayout layout;
    layout.size = (shapes::kBody.size() * kPixelsInMillimetre).toSize();
    layout.hasBody = true;
    layout.hasLines = false;
    layout.keys = shapes::keypad();
    layout.toPixels
        .scale(layout.size.width() / shapes::kBody.width(), layout.size.height() / shapes::kBody.height())
        .translate(-shapes::kBody.x(), 0);
    // What lies outside the body and in its window is cut away, but blurs into the edges.
    const QColor edge = colourOf(cover).darker(200);
    QImage shading = renderSkin(layout, cover, edge);
    QPainter painter(&shading);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(shading.rect(), Qt::black);
    return shading;
}

} // namespace

QString dataUrlOf(const QImage& picture, const char* format, int quality) {
    QBuffer file;
    QImageWriter writer(&file, format);
    writer.setQuality(quality);
    writer.setOptimizedWrite(true);
    writer.write(picture);
    return u"data:image/%1;base64,%2"_s.arg(QLatin1String(format), QLatin1String(file.data().toBase64()));
}

QString phoneSvg(Cover cover) {
    const QString shell = pathData(shapes::body()) + pathData(shapes::window());
    // A few faint strokes stand for each shadow, since a blur would hold up the first paint.
    QString svg = uR"(<svg viewBox="%1" aria-hidden="true">)"_s.arg(svgBox(shapes::kBody));
    svg += uR"(<defs><path id="shell" fill-rule="evenodd" d="%1"/></defs>)"_s.arg(shell);
    svg += uR"(<clipPath id="clip"><use href="#shell" clip-rule="evenodd"/></clipPath>)";
    for (const qreal width : {0.4, 0.6, 0.8, 1.0, 1.2, 1.4, 1.7, 2.0})
        svg += uR"(<use href="#shell" x=".12" y=".25" stroke="#00000009" stroke-width="%1"/>)"_s.arg(width);
    svg += uR"(<use href="#shell" fill="%1"/>)"_s.arg(colourOf(cover).name());
    svg +=
        uR"svg(<image clip-path="url(#clip)" preserveAspectRatio="none" x="%1" width="%2" height="%3" href="%4"/>)svg"_s
            .arg(shapes::kBody.x())
            .arg(shapes::kBody.width())
            .arg(shapes::kBody.height())
            .arg(dataUrlOf(shadingOf(cover), "jpeg", kShadingQuality));
    svg += uR"(<path class="seam" d="%1"/>)"_s.arg(pathData(shapes::trim()) + pathData(shapes::face()) +
                                                   pathData(shapes::window()));
    return svg + legendSvg(shapes::brandName()) + keysSvg(shapes::keypad(), u"key"_s) + u"</svg>"_s;
}

QString touchPadSvg() {
    return uR"(<svg viewBox="%1" aria-hidden="true">%2</svg>)"_s.arg(svgBox(shapes::kTouchPad),
                                                                     keysSvg(shapes::touchPad(), u"pad"_s));
}

QString phoneMeasures() {
    const std::pair<const char*, qreal> measures[] = {
        {"body-width", shapes::kBody.width()},         {"body-height", shapes::kBody.height()},
        {"glass-top", shapes::kGlass.top()},           {"glass-width", shapes::kGlass.width()},
        {"glass-height", shapes::kGlass.height()},     {"dots-width", shapes::kLargestDots.width()},
        {"dots-height", shapes::kLargestDots.height()}};
    QString properties;
    for (const auto& [name, value] : measures)
        properties += u"--%1:%2;"_s.arg(QLatin1String(name), svgNumber(value));
    return properties;
}

} // namespace brick::web
