#pragma once

#include <QColor>
#include <QWidget>

namespace brick::app {

/// Writes a picture as SVG, so that the window and the manual can show the very same one.
class Drawing {
public:
    enum class Anchor { Start, Middle, End };

    explicit Drawing(QSize size) : size_(size) {}

    void box(const QRectF& rect, QRgb fill, qreal radius = 0);
    void disc(QPointF centre, qreal radius, QRgb fill);
    void ring(QPointF centre, qreal radius, QRgb colour, qreal width);
    /// `path` is in SVG's own notation.
    void line(const QString& path, QRgb colour, qreal width);
    /// `at` is level with the middle of a capital.
    void text(QPointF at, const QString& text, int size, QRgb colour, Anchor anchor = Anchor::Middle,
              bool isBold = false);
    /// Whatever `draw` adds is moved, turned and scaled by `transform`.
    void group(const QTransform& transform, const std::function<void()>& draw);

    QByteArray svg() const;
    /// As large as fits in `room`, in its middle.
    void paint(QPainter& painter, const QRectF& room) const;

private:
    QSize size_;
    QString body_;
};

/// The colours of a diagram's own paper and lettering.
struct DrawingColours {
    explicit DrawingColours(const QPalette& palette);

    QRgb paper;
    QRgb ink;
    QRgb minor;
    QRgb accent;
};

/// Shows a Drawing that follows the theme.
class DrawingView : public QWidget {
    Q_OBJECT

public:
    using Source = std::function<Drawing(const DrawingColours&)>;

    /// `source` is called for each paint.
    DrawingView(const QString& name, Source source);

    QSize minimumSizeHint() const override { return {160, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Source source_;
};

/// The largest rectangle of that shape in the middle of `room`.
QRectF fittedIn(const QRectF& room, QSizeF shape);

} // namespace brick::app
