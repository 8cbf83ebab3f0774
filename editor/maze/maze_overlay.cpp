#include "editor/maze/maze_overlay.h"

#include "core/snake/game.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/pictures.h"
#include "pack/checks/maze_checks.h"
#include "pack/maze_rows.h"

#include <QPainter>
#include <QPainterPath>

namespace brick::editor {
namespace {

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Each edge shows, faintly, the row or column that the snake would come out in.
void paintWrappedEdges(QPainter& painter, const Maze& maze, const Palette& colours) {
    constexpr qreal kGap = 0.12;
    const QImage board = imageOf(outlineOf(maze), colours);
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

void paintBlockedStart(QPainter& painter, Cell start) {
    painter.setPen(roundPen(kErrorColour, 0.14));
    painter.drawEllipse(centreOf(start), 0.62, 0.62);
}

/// A letter on a disc, in the corner of a cell.
void paintBadge(QPainter& painter, Cell cell, QChar letter, const QColor& colour) {
    constexpr qreal kUnits = 40;
    painter.save();
    painter.translate(centreOf(cell) + QPointF(0.32, 0.32));
    painter.scale(1 / kUnits, 1 / kUnits);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 10, 10);
    QFont font = painter.font();
    font.setPixelSize(15);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRectF(-10, -10, 20, 20), Qt::AlignCenter, letter);
    painter.restore();
}

constexpr std::array kPortalColours{QColor(0x93, 0x33, 0xea), QColor(0xdb, 0x27, 0x77),
                                    QColor(0x0d, 0x94, 0x88)};

void paintPortalLinks(QPainter& painter, const Maze& maze) {
    for (std::size_t pair = 0; pair < kPortals.size(); ++pair) {
        const CellSet ends = maze.tiles.cellsOf(kPortals[pair]);
        ends.forEach([&](Cell end) {
            if (ends.size() == 2 && end != firstOf(ends)) {
                const QLineF line(centreOf(firstOf(ends)), centreOf(end));
                QPainterPath arc(line.p1());
                arc.quadTo(line.center() + (line.normalVector().p2() - line.p1()) / 4, line.p2());
                painter.strokePath(arc, QPen(kPortalColours[pair], 0.08, Qt::DotLine, Qt::RoundCap));
            }
        });
    }
}

/// How far each patroller can walk, once the food and keys in its way have gone.
void paintBeats(QPainter& painter, const Maze& maze) {
    const snake::Patrols patrols(maze.tiles);
    for (const auto& patroller : patrols.all()) {
        for (const Direction way : {patroller.heading, opposite(patroller.heading)}) {
            Cell end = patroller.cell;
            for (auto next = neighbour(end, way);
                 next && !maze.walls.contains(*next) && isFloor(maze.tiles[*next]);
                 next = neighbour(end, way))
                end = *next;
            if (end == patroller.cell)
                continue;
            const QPointF stop = centreOf(end) + halfStep(way) / 2;
            painter.setPen(QPen(kErrorColour, 0.06, Qt::DashLine));
            painter.drawLine(centreOf(patroller.cell) + halfStep(way), stop);
            painter.setPen(roundPen(kErrorColour, 0.07));
            painter.drawLine(stop - halfStep(clockwise(way)) / 2.5, stop + halfStep(clockwise(way)) / 2.5);
        }
    }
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

void paintTileLetters(QPainter& painter, const Maze& maze) {
    for (std::size_t pair = 0; pair < kPortals.size(); ++pair) {
        const CellSet ends = maze.tiles.cellsOf(kPortals[pair]);
        ends.forEach([&](Cell end) {
            paintBadge(painter, end, symbolOf(kPortals[pair]).toUpper(),
                       ends.size() == 2 ? kPortalColours[pair] : kErrorColour);
        });
    }
    maze.tiles.forEach([&](Cell cell, Tile tile) {
        if (isShutter(tile))
            paintBadge(painter, cell, symbolOf(tile).toUpper(),
                       tile == Tile::ShutterX ? kWarningColour : QColor(0x57, 0x53, 0x4e));
    });
}

void paintMazeOverlay(QPainter& painter, const Maze& maze, const Rules& rules, const Palette& colours,
                      MazeOverlays overlays) {
    if (rules.edges == Edges::Deadly)
        paintDeadlyEdges(painter);
    else if (overlays.rim)
        paintWrappedEdges(painter, maze, colours);
    MazeReport report = checkMaze(maze, rules.edges);
    if (report.isStartBlocked)
        paintBlockedStart(painter, maze.start);
    // In a puzzle, a dead end does no harm unless the solver says so.
    if (!snake::Setup{.maze = maze}.isOpenEnded())
        report.deadEnds = {};
    paintReport(painter, report, colours);
    if (overlays.links) {
        paintBeats(painter, maze);
        paintPortalLinks(painter, maze);
    }
    paintTileLetters(painter, maze);
}

Picture outlineOf(const Maze& maze) {
    Picture picture(kBoardWidth, kBoardHeight, Pixel::Paper);
    maze.tiles.forEach(
        [&](Cell cell, Tile /*tile*/) { picture.set(cell.point(), Pixel(int(Pixel::Ink) / 2)); });
    maze.walls.forEach([&](Cell wall) { picture.set(wall.point(), Pixel::Ink); });
    return picture;
}

} // namespace brick::editor
