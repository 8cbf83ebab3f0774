#include "editor/verdict/verdict_overlay.h"

#include "editor/maze/maze_overlay.h"
#include "editor/widgets/icons.h"

#include <QPainter>
#include <QPainterPath>

namespace brick::editor {
namespace {

void paintRoute(QPainter& painter, const verdict::Path& route) {
    QPainterPath line;
    for (int place = 0; place < route.size(); ++place) {
        const Cell cell = route[place];
        const auto towards = [&](int other) {
            return halfStep(autopilot::directionBetween(cell, route[other % route.size()]));
        };
        // From the middle of one side to that of another, so a step round the edge needs no care.
        const QPointF centre = centreOf(cell);
        const QPointF back = towards(place + route.size() - 1);
        const QPointF ahead = towards(place + 1);
        if (place == 0 || line.currentPosition() != centre + back)
            line.moveTo(centre + back);
        line.lineTo(centre + back * 0.6);
        line.quadTo(centre, centre + ahead * 0.6);
        line.lineTo(centre + ahead);
    }
    painter.strokePath(line, QPen(kRouteColour, 0.1, Qt::SolidLine, Qt::FlatCap));
}

QRectF insetSquare(Cell cell, qreal inset) {
    return QRectF(cell.x(), cell.y(), 1, 1).adjusted(inset, inset, -inset, -inset);
}

} // namespace

void paintVerdict(QPainter& painter, const verdict::Verdict& verdict) {
    paintRoute(painter, verdict.route);
    // Half the board is marked for its colour, which must not shout as one bad cell does.
    constexpr int kFewCells = 12;
    const bool areFew = verdict.marked.size() <= kFewCells;
    QColor wash = kErrorColour;
    wash.setAlpha(areFew ? 70 : 45);
    painter.setPen(areFew ? QPen(kErrorColour, 0.08) : Qt::NoPen);
    painter.setBrush(wash);
    verdict.marked.forEach([&](Cell cell) { painter.drawRoundedRect(insetSquare(cell, 0.08), 0.15, 0.15); });
}

void paintMend(QPainter& painter, const verdict::Mend& mend) {
    const QPointF centre = centreOf(mend.cell);
    painter.setPen(QPen(Qt::white, 0.06));
    painter.setBrush(kRouteColour);
    painter.drawEllipse(centre, 0.34, 0.34);
    painter.setPen(QPen(Qt::white, 0.1, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(0.17, 0), centre + QPointF(0.17, 0));
    if (mend.addsWall)
        painter.drawLine(centre - QPointF(0, 0.17), centre + QPointF(0, 0.17));
}

} // namespace brick::editor
