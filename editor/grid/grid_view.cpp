// Where the sheet lies and how it looks. Mouse and keys are in grid_input.cpp.

#include "editor/grid/grid_view.h"

#include "editor/widgets/pictures.h"
#include "support/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace brick::editor {
namespace {

constexpr int kLargestCell = 128;
constexpr int kViewPadding = 8;
constexpr int kSmallestLinedCell = 6;

/// Has the painter count in the screen's own pixels, and gives `box` in them. At a scale such as 150%, a line
/// that is one unit wide would otherwise cover one pixel here and two there.
QRect useScreenPixels(QPainter& painter, const QRect& box) {
    const QTransform toScreen = painter.deviceTransform();
    painter.setWorldTransform(toScreen.inverted());
    return toScreen.mapRect(box);
}

/// Where each of `count` cells begins along `length` pixels.
QList<int> cellEdges(int count, int length) {
    QList<int> edges;
    for (int cell = 0; cell < count; ++cell)
        edges += qRound(double(cell) * length / count);
    return edges;
}

} // namespace

GridView::GridView(Drawing& drawing) : drawing_(drawing) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Drawing grid"));
    setAccessibleDescription(tr("Arrow keys move the cursor. Enter draws and Backspace erases."));
    connect(&drawing, &Drawing::changed, this, [this] {
        if (std::exchange(shownBounds_, drawing_.sheet().bounds()) != drawing_.sheet().bounds()) {
            placement_.reset();
            cursor_ = {};
        }
        setAttribute(Qt::WA_InputMethodEnabled, drawing_.lettering().has_value());
        update();
    });
    connect(&drawing, &Drawing::penChanged, this, [this] {
        showToolCursor();
        update();
    });
}

void GridView::addOverlay(Overlay overlay) {
    overlays_.push_back(std::move(overlay));
    update();
}

void GridView::setColours(const Palette& colours) {
    colours_ = colours;
    update();
}

void GridView::setArt(const QImage& art) {
    art_ = art;
    update();
}

void GridView::setBadge(const QString& text) {
    badge_ = text;
    update();
}

void GridView::zoomToFit() {
    placement_.reset();
    update();
}

QRect GridView::rectOf(Rect cells) const {
    const auto [origin, size] = placement();
    return {origin + QPoint(cells.x, cells.y) * size, QSize(cells.width, cells.height) * size};
}

GridView::Placement GridView::placement() const {
    if (placement_)
        return *placement_;
    const Rect bounds = drawing_.sheet().bounds();
    const int size =
        std::clamp(std::min((width() - 2 * kViewPadding) / std::max(bounds.width + 2 * margin_, 1),
                            (height() - 2 * kViewPadding) / std::max(bounds.height + 2 * margin_, 1)),
                   1, kLargestCell);
    return {QPoint(width() - bounds.width * size, height() - bounds.height * size) / 2, size};
}

void GridView::place(Placement wanted) {
    // Some of the sheet always stays in sight.
    constexpr int kKeptInSight = 24;
    const Rect bounds = drawing_.sheet().bounds();
    const auto keep = [&](int origin, int cells, int room) {
        return std::max(kKeptInSight - cells * wanted.cellSize, std::min(origin, room - kKeptInSight));
    };
    placement_ = {
        {keep(wanted.origin.x(), bounds.width, width()), keep(wanted.origin.y(), bounds.height, height())},
        wanted.cellSize};
    update();
}

void GridView::zoomAbout(QPoint pivot, int steps) {
    const auto [origin, size] = placement();
    const int stride = std::max(size / (steps > 0 ? 4 : 5), 1);
    const int next = std::clamp(size + steps * stride, 2, kLargestCell);
    place({pivot - (pivot - origin) * next / size, next});
}

Point GridView::cellAt(QPoint position) const {
    const auto [origin, size] = placement();
    const QPointF cell = QPointF(position - origin) / size;
    return {qFloor(cell.x()), qFloor(cell.y())};
}

void GridView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Dark));
    const QRect sheet = rectOf(drawing_.sheet().bounds());
    if (sheet.isEmpty())
        return;
    cellPainter_ ? paintOwnCells(painter) : paintCells(painter);

    for (const Overlay& overlay : overlays_) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(sheet.topLeft());
        painter.scale(cellSize(), cellSize());
        overlay(painter);
        painter.restore();
    }
    paintGuides(painter);
    paintBadge(painter);
}

void GridView::paintCells(QPainter& painter) const {
    const Picture& picture = drawing_.sheet().picture;
    painter.save();
    const QRect sheet = useScreenPixels(painter, rectOf(picture.bounds()));
    const int size = cellSize();
    const QImage dots = art_.isNull() ? imageOf(picture, colours_) : art_;
    QImage rows = dots.scaled(sheet.width(), dots.height());
    if (picture.pixels().contains(Pixel::Clear)) {
        painter.setBrushOrigin(sheet.topLeft());
        const int square = std::max(sheet.width() / picture.bounds().width / 4, 4);
        painter.fillRect(sheet, chequerBrush(palette().color(QPalette::Window), square));
    } else {
        rows.reinterpretAsFormat(QImage::Format_RGB32);
    }

    QColor line = colourOf(Pixel(int(Pixel::Ink) / 2), colours_);
    line.setAlpha(size < kSmallestLinedCell ? 0 : size < 2 * kSmallestLinedCell ? 50 : 110);
    // Vertical lines are slow to blend, so they go in while each row is still one pixel tall.
    QPainter rowPainter(&rows);
    for (const int x : cellEdges(picture.bounds().width, sheet.width()))
        rowPainter.fillRect(x, 0, 1, rows.height(), line);
    rowPainter.end();
    painter.drawImage(sheet, rows);
    for (const int y : cellEdges(picture.bounds().height, sheet.height()))
        painter.fillRect(sheet.left(), sheet.top() + y, sheet.width(), 1, line);
    painter.restore();
}

void GridView::paintOwnCells(QPainter& painter) const {
    const Rect bounds = drawing_.sheet().bounds();
    const QRect sheet = rectOf(bounds);
    painter.fillRect(sheet, toQColor(colours_.paper));
    painter.save();
    painter.setClipRect(rect());
    painter.translate(sheet.topLeft());
    painter.scale(cellSize(), cellSize());
    cellPainter_(painter);
    painter.restore();

    QColor line = colourOf(Pixel(int(Pixel::Ink) / 2), colours_);
    line.setAlpha(cellSize() < kSmallestLinedCell ? 0 : 70);
    painter.save();
    const QRect lined = useScreenPixels(painter, sheet);
    for (const int x : cellEdges(bounds.width, lined.width()))
        painter.fillRect(lined.left() + x, lined.top(), 1, lined.height(), line);
    for (const int y : cellEdges(bounds.height, lined.height()))
        painter.fillRect(lined.left(), lined.top() + y, lined.width(), 1, line);
    painter.restore();
}

void GridView::paintGuides(QPainter& painter) const {
    const Rect bounds = drawing_.sheet().bounds();
    const QRectF sheet = rectOf(bounds);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(QPen(accent, 2, Qt::DashLine));
    if (drawing_.pen().mirrorsX)
        painter.drawLine(QLineF(sheet.center().x(), sheet.top() - 8, sheet.center().x(), sheet.bottom() + 8));
    if (drawing_.pen().mirrorsY)
        painter.drawLine(QLineF(sheet.left() - 8, sheet.center().y(), sheet.right() + 8, sheet.center().y()));

    // Two tones, to stand out on any palette.
    const auto outline = [&](Rect cells, const QPen& under, const QPen& over) {
        for (const QPen& pen : {under, over}) {
            painter.setPen(pen);
            painter.drawRect(rectOf(cells));
        }
    };
    if (const auto& selection = drawing_.selection()) {
        painter.fillRect(rectOf(*selection), QColor(accent.red(), accent.green(), accent.blue(), 50));
        outline(*selection, QPen(Qt::white, 2), QPen(Qt::black, 2, Qt::DotLine));
    }
    if (const auto lettering = drawing_.lettering()) {
        const LetterLayout letters(*lettering, drawing_.pen());
        outline(letters.bounds(), QPen(Qt::white, 1), QPen(accent, 1, Qt::DashLine));
        outline(letters.caret(), QPen(Qt::white, 4), QPen(accent, 2));
        return;
    }
    const bool showsCursor = pointer_ == Pointer::Mouse || (pointer_ == Pointer::Keys && hasFocus());
    if (!showsCursor || !bounds.contains(cursor_))
        return;
    QPainterPath brush;
    for (const Rect run : drawing_.pen().brushRuns())
        brush.addRect(rectOf({cursor_.x + run.x, cursor_.y + run.y, run.width, run.height}) & rectOf(bounds));
    brush = brush.simplified();
    painter.strokePath(brush, QPen(accent, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(brush, QPen(Qt::white, 1));
}

void GridView::paintBadge(QPainter& painter) const {
    if (badge_.isEmpty())
        return;
    QRect box(0, 0, fontMetrics().horizontalAdvance(badge_) + 16, fontMetrics().height() + 4);
    box.moveBottomRight(rect().bottomRight() - QPoint(4, 4));
    theme::paintBox(painter, box, box.height() / 2.0, palette().color(QPalette::Active, QPalette::Highlight));
    painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
    painter.drawText(box, Qt::AlignCenter, badge_);
}

} // namespace brick::editor
