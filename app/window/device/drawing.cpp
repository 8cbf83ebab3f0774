#include "app/window/device/drawing.h"

#include "support/literals.h"

#include <QPainter>
#include <QSvgRenderer>

namespace brick::app {
namespace {

QString svgColour(QRgb colour) {
    return QColor(colour).name();
}

} // namespace

void Drawing::box(const QRectF& rect, QRgb fill, qreal radius) {
    body_ += uR"(<rect x="%1" y="%2" width="%3" height="%4" rx="%5" fill="%6"/>)"_s.arg(rect.x())
                 .arg(rect.y())
                 .arg(rect.width())
                 .arg(rect.height())
                 .arg(radius)
                 .arg(svgColour(fill)) +
             u'\n';
}

void Drawing::disc(QPointF centre, qreal radius, QRgb fill) {
    body_ += uR"(<circle cx="%1" cy="%2" r="%3" fill="%4"/>)"_s.arg(centre.x())
                 .arg(centre.y())
                 .arg(radius)
                 .arg(svgColour(fill)) +
             u'\n';
}

void Drawing::ring(QPointF centre, qreal radius, QRgb colour, qreal width) {
    body_ +=
        uR"(<circle cx="%1" cy="%2" r="%3" fill="none" stroke="%4" stroke-width="%5"/>)"_s.arg(centre.x())
            .arg(centre.y())
            .arg(radius)
            .arg(svgColour(colour))
            .arg(width) +
        u'\n';
}

void Drawing::line(const QString& path, QRgb colour, qreal width) {
    body_ += uR"(<path d="%1" fill="none" stroke="%2" stroke-width="%3"/>)"_s.arg(path, svgColour(colour))
                 .arg(width) +
             u'\n';
}

void Drawing::text(QPointF at, const QString& text, int size, QRgb colour, Anchor anchor, bool isBold) {
    constexpr std::array kAnchors{u"start", u"middle", u"end"};
    body_ += uR"(<text x="%1" y="%2" font-size="%3" fill="%4" text-anchor="%5"%6>%7</text>)"_s.arg(at.x())
                 .arg(at.y() + qRound(0.36 * size))
                 .arg(size)
                 .arg(svgColour(colour), QStringView(kAnchors.at(int(anchor))),
                      isBold ? uR"( font-weight="bold")"_s : QString(), text.toHtmlEscaped()) +
             u'\n';
}

void Drawing::group(const QTransform& transform, const std::function<void()>& draw) {
    QStringList matrix;
    for (const qreal value :
         {transform.m11(), transform.m12(), transform.m21(), transform.m22(), transform.dx(), transform.dy()})
        matrix += QString::number(value);
    body_ += u"<g transform=\"matrix(%1)\">\n"_s.arg(matrix.join(u' '));
    draw();
    body_ += u"</g>\n"_s;
}

QByteArray Drawing::svg() const {
    return (uR"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" )"_s
                .arg(size_.width())
                .arg(size_.height()) +
            uR"(font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">)"_s + u'\n' + body_ +
            u"</svg>\n"_s)
        .toUtf8();
}

void Drawing::paint(QPainter& painter, const QRectF& room) const {
    QSvgRenderer(svg()).render(&painter, fittedIn(room, size_));
}

DrawingColours::DrawingColours(const QPalette& palette)
    : paper(palette.alternateBase().color().rgb()), ink(palette.text().color().rgb()),
      minor(palette.placeholderText().color().rgb()), accent(palette.highlight().color().rgb()) {}

DrawingView::DrawingView(const QString& name, Source source) : source_(std::move(source)) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DrawingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    source_(DrawingColours(palette())).paint(painter, rect());
}

QRectF fittedIn(const QRectF& room, QSizeF shape) {
    QRectF fitted({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

} // namespace brick::app
