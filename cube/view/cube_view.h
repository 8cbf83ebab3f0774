#pragma once

#include "cube/view/cube_painter.h"
#include "cube/view/show_runner.h"

#include <QPointer>
#include <QWidget>

#include <optional>

namespace brick::cube {

/// The glowing cube. Dragging turns it, as do the steering keys with Shift; without Shift they take the snake
/// over.
class CubeView : public QWidget {
    Q_OBJECT

public:
    explicit CubeView(QWidget* parent = nullptr);
    ~CubeView() override;

    /// Call it once. No light is lit until then.
    void setRunner(ShowRunner& runner);
    /// For a view without a runner, which shows a board's lights.
    void setFrame(const Frame& frame);
    const Frame& frame() const { return runner_ ? runner_->frame() : frame_; }
    const Camera& camera() const { return camera_; }

    QSize sizeHint() const override { return {560, 560}; }
    QSize minimumSizeHint() const override { return {120, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The square that the cube takes.
    QRect stage() const;
    void setWatching(bool isWatching);
    void turn(QPointF angles);

    QPointer<ShowRunner> runner_;
    Frame frame_{};
    Camera camera_;
    /// Made again when the size or the camera has changed.
    std::optional<CubePainter> cubePainter_;
    QPointF lastDrag_;
};

} // namespace brick::cube
