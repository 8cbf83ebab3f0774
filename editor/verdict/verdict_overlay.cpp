#include "editor/verdict/verdict_overlay.h"

#include "editor/maze/maze_overlay.h"
#include "editor/widgets/icons.h"

#include <QPainter>
#include <QPainterPath>

namespace brick::editor {
namespace {

void paintRoute(QPainter& painter, const verdict::Path& route) {
    QPainterPath line;
    // The first cell is left to the head, which is drawn there.
    for (int place = 1; place < route.size(); ++place) {
        const Cell cell = route[place];
        const auto towards = [&](int other) {
            return halfStep(autopilot::directionBetween(cell, route[other % route.size()]));
        };
        // From the middle of one side to that of another, so a step round the edge needs no care.
        const QPointF centre = centreOf(cell);
        const QPointF back = towards(place - 1);
        const QPointF ahead = towards(place + 1);
        if (place == 1 || line.currentPosition() != centre + back)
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
    if (verdict.obstacle == verdict::Obstacle::Colours) {
        verdict.marked.forEach(
            [&](Cell cell) { painter.fillRect(insetSquare(cell, 0), QColor(255, 255, 255, 80)); });
        return;
    }
    // Half the board must not shout as one bad cell does.
    constexpr int kFewCells = 12;
    QColor wash = kErrorColour;
    wash.setAlpha(70);
    painter.setPen(verdict.marked.size() <= kFewCells ? QPen(kErrorColour, 0.08) : Qt::NoPen);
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
