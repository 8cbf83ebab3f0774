#include "editor/verdict/verdict_overlay.h"

#include "editor/maze/maze_overlay.h"
#include "editor/widgets/icons.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace brick::editor {
namespace {

QRectF insetSquare(Cell cell, qreal inset) {
    return QRectF(cell.x(), cell.y(), 1, 1).adjusted(inset, inset, -inset, -inset);
}

/// The line from the middle of one side of a cell to that of another, so a step round the edge needs no care.
QImage routeTile(Direction from, Direction to, int pixels) {
    QImage tile(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    QPainterPath line(halfStep(from));
    line.lineTo(halfStep(from) * 0.6);
    line.quadTo({}, halfStep(to) * 0.6);
    line.lineTo(halfStep(to));
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels, pixels);
    painter.translate(centreOf({}));
    painter.strokePath(line, QPen(kRouteColour, 0.1));
    return tile;
}

// In cached tiles, since stroking the whole route as one path is too slow to repeat while the user draws.
void paintRoute(QPainter& painter, const solver::Path& route) {
    const int pixels = std::max(qRound(painter.deviceTransform().m11()), 1);
    std::map<std::pair<Direction, Direction>, QImage> tiles;
    // The first cell is left to the head, which is drawn there.
    for (int place = 1; place < route.size(); ++place) {
        const Direction back = autopilot::directionBetween(route[place], route[place - 1]);
        const Direction ahead = autopilot::directionBetween(route[place], route[(place + 1) % route.size()]);
        QImage& tile = tiles[std::minmax(back, ahead)];
        if (tile.isNull())
            tile = routeTile(back, ahead, pixels);
        painter.drawImage(insetSquare(route[place], 0), tile);
    }
}

} // namespace

void paintVerdict(QPainter& painter, const solver::Verdict& verdict) {
    paintRoute(painter, verdict.route);
    if (verdict.obstacle == solver::Obstacle::Colours) {
        verdict.marked.forEach(
            [&](Cell cell) { painter.fillRect(insetSquare(cell, 0), QColor(255, 255, 255, 80)); });
        return;
    }
    // Outlines help to find a few cells, but would be glaring on many.
    constexpr int kFewCells = 12;
    QColor wash = kErrorColour;
    wash.setAlpha(70);
    painter.setPen(verdict.marked.size() <= kFewCells ? QPen(kErrorColour, 0.08) : Qt::NoPen);
    painter.setBrush(wash);
    verdict.marked.forEach([&](Cell cell) { painter.drawRoundedRect(insetSquare(cell, 0.08), 0.15, 0.15); });
}

void paintWallFix(QPainter& painter, const solver::WallFix& fix) {
    const QPointF centre = centreOf(fix.cell);
    painter.setPen(QPen(Qt::white, 0.06));
    painter.setBrush(kRouteColour);
    painter.drawEllipse(centre, 0.34, 0.34);
    painter.setPen(QPen(Qt::white, 0.1, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(0.17, 0), centre + QPointF(0.17, 0));
    if (fix.addsWall)
        painter.drawLine(centre - QPointF(0, 0.17), centre + QPointF(0, 0.17));
}

} // namespace brick::editor
