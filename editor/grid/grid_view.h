#pragma once

#include "editor/grid/drawing.h"

#include <QWidget>

namespace brick::editor {

/// Shows a Drawing, zooms and pans it, and turns mouse and keys into its gestures.
class GridView : public QWidget {
    Q_OBJECT

public:
    /// Paints over the cells. The painter is scaled so that cell (x, y) is the unit square at (x, y).
    using Overlay = std::function<void(QPainter&)>;

    explicit GridView(Drawing& drawing);

    /// Call update() when what it paints has changed.
    void addOverlay(Overlay overlay);
    /// Paints the cells, on paper, in place of the sheet's own shades.
    void setCellPainter(Overlay paint) { cellPainter_ = std::move(paint); }
    void setColours(const Palette& colours);
    /// Shown in place of the sheet's own shades. It may have several dots to a cell.
    void setArt(const QImage& art);
    /// A few words in the corner, such as a warning of what the tools will touch.
    void setBadge(const QString& text);
    /// Keeps this many cells of room round the sheet, for overlays.
    void setMargin(int cells) { margin_ = cells; }

    void zoomIn() { zoomAbout(rect().center(), 1); }
    void zoomOut() { zoomAbout(rect().center(), -1); }
    /// The sheet then fills the view, through any resizing, until the next zoom or pan.
    void zoomToFit();
    int cellSize() const { return placement().cellSize; }

    /// The cell under the mouse, or the one that the arrow keys have reached.
    Point cursorCell() const { return cursor_; }
    void pointAt(Point cell);
    QRect rectOf(Rect cells) const;

    QSize minimumSizeHint() const override { return {240, 140}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    struct Placement {
        QPoint origin;
        int cellSize = 1;
    };
    enum class Pointer { Nothing, Mouse, Keys };

    Placement placement() const;
    void place(Placement wanted);
    void zoomAbout(QPoint pivot, int steps);
    Point cellAt(QPoint position) const;
    void moveCursor(Point cell, Pointer pointer, Qt::KeyboardModifiers modifiers);
    void pressKey(Drawing::Button button, Qt::KeyboardModifiers modifiers);
    void showToolCursor();
    void type(Lettering lettering);

    void paintCells(QPainter& painter) const;
    void paintOwnCells(QPainter& painter) const;
    void paintGuides(QPainter& painter) const;
    void paintBadge(QPainter& painter) const;

    Drawing& drawing_;
    Palette colours_;
    QImage art_;
    QString badge_;
    std::vector<Overlay> overlays_;
    Overlay cellPainter_;
    int margin_ = 0;
    /// None while the sheet is fitted to the view.
    std::optional<Placement> placement_;
    Rect shownBounds_;

    Point cursor_;
    Pointer pointer_ = Pointer::Nothing;
    /// Where the current gesture began.
    Point pressedCell_;
    /// The mouse's place relative to the origin, while it pans.
    std::optional<QPoint> panGrip_;
    bool isSpaceHeld_ = false;
    int wheelAngle_ = 0;
};

} // namespace brick::editor
