#include "editor/campaign/difficulty_curve.h"

#include "editor/widgets/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace brick::editor {

DifficultyCurve::DifficultyCurve() {
    setAccessibleName(tr("Difficulty curve"));
    setStatusTip(
        tr("The difficulty of each stage. It should rise, with a dip wherever a new idea comes in."));
    setFixedHeight(5 * fontMetrics().lineSpacing());
}

void DifficultyCurve::setDifficulties(const QList<int>& difficulties) {
    difficulties_ = difficulties;
    update();
}

void DifficultyCurve::setCurrent(int place) {
    current_ = place;
    update();
}

QRectF DifficultyCurve::plot() const {
    const int labels =
        std::max(fontMetrics().horizontalAdvance(tr("Hard")), fontMetrics().horizontalAdvance(tr("Easy")));
    return QRectF(rect()).adjusted(labels + 14, 9, -6, -9);
}

QPointF DifficultyCurve::pointOf(int place, int difficulty) const {
    const QRectF area = plot();
    return {area.left() + area.width() * (place + 0.5) / double(difficulties_.size()),
            area.bottom() - area.height() * std::max(difficulty - 1, 0) / (solver::kHardest - 1)};
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(6, 1, 0, -1), Qt::AlignTop, tr("Hard"));
    painter.drawText(rect().adjusted(6, 1, 0, -1), Qt::AlignBottom, tr("Easy"));
    const QRectF area = plot();
    painter.setPen(QPen(palette().color(QPalette::Mid), 1, Qt::DotLine));
    for (const qreal y : {area.top(), area.center().y(), area.bottom()})
        painter.drawLine(QLineF(area.left(), y, area.right(), y));

    QPolygonF line;
    for (int place = 0; place < difficulties_.size(); ++place)
        if (difficulties_[place] > 0)
            line += pointOf(place, difficulties_[place]);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!line.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(palette().color(QPalette::Highlight), 40));
        painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), area.bottom())
                                            << QPointF(line.first().x(), area.bottom()));
        painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter.drawPolyline(line);
    }
    for (int place = 0; place < difficulties_.size(); ++place) {
        const QColor colour =
            difficulties_[place] > 0 ? palette().color(QPalette::Highlight) : palette().color(QPalette::Mid);
        const qreal radius = place == current_ ? 5 : 2;
        painter.setPen(QPen(colour, 2));
        painter.setBrush(place == current_ ? palette().base() : colour);
        painter.drawEllipse(pointOf(place, difficulties_[place]), radius, radius);
    }
}

void DifficultyCurve::mousePressEvent(QMouseEvent* event) {
    const int place =
        qFloor((event->position().x() - plot().left()) / plot().width() * double(difficulties_.size()));
    if (place >= 0 && place < difficulties_.size())
        emit picked(place);
}

} // namespace brick::editor
