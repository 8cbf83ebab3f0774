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

void paintFaults(QPainter& painter, const CellSet& marked) {
    // Outlines help to find a few cells, but would be glaring on many.
    constexpr int kFewCells = 12;
    painter.setPen(marked.size() <= kFewCells ? QPen(kErrorColour, 0.08) : Qt::NoPen);
    painter.setBrush(faded(kErrorColour, 70));
    marked.forEach([&](Cell cell) { painter.drawRoundedRect(insetSquare(cell, 0.08), 0.15, 0.15); });
}

} // namespace

theme::Tone toneOf(solver::Outcome outcome) {
    return std::array{theme::Tone::Success, theme::Tone::Error, theme::Tone::Warning}[int(outcome)];
}

void paintVerdict(QPainter& painter, const solver::Verdict& verdict) {
    paintRoute(painter, verdict.route);
    if (verdict.obstacle == solver::Obstacle::Colours) {
        verdict.marked.forEach(
            [&](Cell cell) { painter.fillRect(insetSquare(cell, 0), QColor(255, 255, 255, 80)); });
        return;
    }
    paintFaults(painter, verdict.marked);
}

void paintSolution(QPainter& painter, const solver::Solution& solution, Cell start) {
    paintFaults(painter, solution.obstruction.marked);
    // A game that fills the board crosses every cell many times, which would show nothing.
    constexpr std::size_t kMostMovesShown = 400;
    if (solution.moves.empty() || solution.moves.size() > kMostMovesShown)
        return;
    // Each heading keeps to its own side of a cell, so that the way there and the way back can be told apart.
    const auto lane = [](Direction way) { return halfStep(clockwise(way)) * 0.24; };
    QList<QLineF> lines;
    QList<QLineF> arrows;
    Cell from = start;
    QPointF pen = centreOf(start) + lane(solution.moves.front().first);
    for (std::size_t move = 0; move < solution.moves.size(); ++move) {
        const auto [way, to] = solution.moves[move];
        const Direction next = move + 1 < solution.moves.size() ? solution.moves[move + 1].first : way;
        const QPointF end = centreOf(to) + lane(way) + (next == way ? QPointF() : lane(next));
        const QPointF entry = centreOf(to) + lane(way) - halfStep(way);
        // Round an edge or through a portal, the line breaks.
        if (neighbour(from, way) != to) {
            lines += {pen, centreOf(from) + lane(way) + halfStep(way)};
            pen = entry;
        }
        lines += {pen, end};
        if (move % 4 == 1)
            for (const int side : {-1, 1})
                arrows += {entry, entry - halfStep(way) * 0.36 + side * lane(way) * 1.2};
        pen = end;
        from = to;
    }
    painter.setPen(QPen(kRouteColour, 0.08, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines + arrows);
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
