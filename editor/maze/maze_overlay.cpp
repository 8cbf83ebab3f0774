#include "editor/maze/maze_overlay.h"

#include "core/snake/game.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/pictures.h"
#include "pack/checks/maze_checks.h"

#include <QPainter>

namespace brick::editor {
namespace {

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Each edge shows, faintly, the row or column that the snake would come out in.
void paintWrappedEdges(QPainter& painter, const Maze& maze, const Palette& colours) {
    constexpr qreal kGap = 0.12;
    const QImage board = imageOf(sheetOf(maze).picture, colours);
    constexpr int kRight = kBoardWidth - 1;
    constexpr int kBottom = kBoardHeight - 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setOpacity(0.35);
    painter.drawImage(QRectF(-1, 0, 1 - kGap, kBoardHeight), board.copy(kRight, 0, 1, kBoardHeight));
    painter.drawImage(QRectF(kBoardWidth + kGap, 0, 1 - kGap, kBoardHeight),
                      board.copy(0, 0, 1, kBoardHeight));
    painter.drawImage(QRectF(0, -1, kBoardWidth, 1 - kGap), board.copy(0, kBottom, kBoardWidth, 1));
    painter.drawImage(QRectF(0, kBoardHeight + kGap, kBoardWidth, 1 - kGap),
                      board.copy(0, 0, kBoardWidth, 1));
    painter.restore();
}

void paintDeadlyEdges(QPainter& painter) {
    constexpr qreal kWidth = 0.2;
    painter.setPen(QPen(kErrorColour, kWidth, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(QRectF(-kWidth / 2, -kWidth / 2, kBoardWidth + kWidth, kBoardHeight + kWidth));
}

void paintStart(QPainter& painter, const Maze& maze, const Rules& rules, const Palette& colours,
                bool isBlocked) {
    const QColor skin = colourOf(Pixel(int(Pixel::Ink) / 2), colours);
    painter.setPen(QPen(skin, 0.44, Qt::SolidLine, Qt::FlatCap));
    const snake::Game game({rules, maze});
    game.body().forEach([&](const snake::Body::Segment& segment) {
        const QPointF centre = centreOf(segment.cell);
        painter.drawLine(centre - halfStep(segment.in) * (segment.number == 0 ? 0.4 : 1.04),
                         segment.cell == maze.start ? centre : centre + halfStep(segment.out));
    });
    const QPointF head = centreOf(maze.start);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isBlocked ? kErrorColour : toQColor(colours.ink));
    painter.drawEllipse(head, 0.42, 0.42);
    const QPointF ahead = halfStep(maze.heading) * 0.3;
    const QPointF aside = halfStep(clockwise(maze.heading)) * 0.4;
    const std::array chevron{head - ahead * 0.5 + aside, head + ahead, head - ahead * 0.5 - aside};
    painter.setPen(roundPen(isBlocked ? Qt::white : toQColor(colours.paper), 0.12));
    painter.drawPolyline(chevron.data(), chevron.size());
}

void paintReport(QPainter& painter, const MazeReport& report, const Palette& colours) {
    painter.setPen(roundPen(colourOf(Pixel(int(Pixel::Ink) - 2), colours), 0.06));
    report.unreachable.forEach([&](Cell cell) {
        painter.fillRect(QRectF(cell.x(), cell.y(), 1, 1), QColor(128, 128, 128, 150));
        for (const QPointF arm : {QPointF(0.16, 0.16), QPointF(0.16, -0.16)})
            painter.drawLine(centreOf(cell) - arm, centreOf(cell) + arm);
    });
    painter.setPen(roundPen(Qt::white, 0.06));
    painter.setBrush(kWarningColour);
    report.deadEnds.forEach([&](Cell cell) { painter.drawEllipse(centreOf(cell), 0.24, 0.24); });
}

} // namespace

QPointF centreOf(Cell cell) {
    return {cell.x() + 0.5, cell.y() + 0.5};
}

QPointF halfStep(Direction direction) {
    return QPointF(offsetOf(direction).x, offsetOf(direction).y) / 2;
}

Sheet sheetOf(const Maze& maze) {
    Sheet sheet{Picture(kBoardWidth, kBoardHeight, Pixel::Paper), Marker{maze.start.point(), maze.heading}};
    maze.walls.forEach([&](Cell wall) { sheet.picture.set(wall.point(), Pixel::Ink); });
    return sheet;
}

Maze mazeOf(const Sheet& sheet) {
    const Marker start = sheet.marker.value_or(Marker());
    Maze maze{.start = Cell::at(start.at.x, start.at.y), .heading = start.heading};
    forEachPoint(kBoardBounds, [&](Point cell) {
        if (sheet.picture.at(cell) == Pixel::Ink)
            maze.walls.insert(Cell::at(cell.x, cell.y));
    });
    return maze;
}

void paintMazeOverlay(QPainter& painter, const Maze& maze, const Rules& rules, const Palette& colours) {
    if (rules.edges == Edges::Wrap)
        paintWrappedEdges(painter, maze, colours);
    else
        paintDeadlyEdges(painter);
    const MazeReport report = checkMaze(maze, rules.edges);
    paintStart(painter, maze, rules, colours, report.isStartBlocked);
    paintReport(painter, report, colours);
}

} // namespace brick::editor
