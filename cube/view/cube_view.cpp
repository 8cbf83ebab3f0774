#include "cube/view/cube_view.h"

#include "emulator/bindings.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

#include <cstring>

namespace brick::cube {
namespace {

/// As the player sees it.
enum class Way { Left, Right, Up, Down, Away, Towards };

std::optional<Way> wayOf(const QKeyEvent& event) {
    static const QHash<QString, Way> kWays = [] {
        QHash<QString, Way> ways;
        for (const auto& [way, keys] : {std::pair{Way::Left, "Left A 4 Num4"},
                                        {Way::Right, "Right D 6 Num6"},
                                        {Way::Up, "Up W 2 Num8"},
                                        {Way::Down, "Down S 8 Num2"},
                                        {Way::Away, "PgUp E 3 Num9"},
                                        {Way::Towards, "PgDown Q 9 Num3"}})
            for (const QString& key : QString::fromLatin1(keys).split(u' '))
                ways[key] = way;
        return ways;
    }();
    const auto found = kWays.find(emulator::inputNameOf(event));
    return found == kWays.end() ? std::nullopt : std::optional(*found);
}

Direction directionOf(Way way, const Camera& camera) {
    const std::array directions{camera.directionAt(270), camera.directionAt(90), Direction::Up,
                                Direction::Down,         camera.directionAt(0),  camera.directionAt(180)};
    return directions[int(way)];
}

QPointF anglesOf(Way way) {
    constexpr qreal kStep = 5;
    constexpr std::array<QPointF, 6> kTurns{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, -1}, {0, 1}}};
    return kTurns[int(way)] * kStep;
}

} // namespace

CubeView::CubeView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("LED cube"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
}

CubeView::~CubeView() {
    setWatching(false);
}

void CubeView::setRunner(ShowRunner& runner) {
    runner_ = &runner;
    connect(&runner, &ShowRunner::frameChanged, this, [this] { update(stage()); });
    setWatching(isVisible());
}

void CubeView::setFrame(const Frame& frame) {
    if (std::memcmp(&frame, &frame_, sizeof frame) == 0)
        return;
    frame_ = frame;
    update(stage());
}

void CubeView::setWatching(bool isWatching) {
    if (runner_)
        runner_->setWatching(this, isWatching);
}

QRect CubeView::stage() const {
    const int side = std::min(width(), height());
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect());
}

void CubeView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (const QRect& margin : event->region() - stage().adjusted(1, 1, -1, -1))
        painter.fillRect(margin, CubePainter::kDarkness);

    // In device pixels, so that no image is scaled.
    const qreal ratio = devicePixelRatio();
    const int side = qRound(stage().width() * ratio);
    if (!cubePainter_ || cubePainter_->side() != side || cubePainter_->camera() != camera_)
        cubePainter_.emplace(side, camera_);
    painter.scale(1 / ratio, 1 / ratio);
    painter.drawImage(stage().topLeft() * ratio,
                      cubePainter_->paint(frame(), runner_ ? &runner_->show().game() : nullptr));
}

void CubeView::showEvent(QShowEvent* /*event*/) {
    setWatching(true);
}

void CubeView::hideEvent(QHideEvent* /*event*/) {
    setWatching(false);
    cubePainter_.reset();
}

void CubeView::mousePressEvent(QMouseEvent* event) {
    lastDrag_ = event->position();
}

void CubeView::mouseMoveEvent(QMouseEvent* event) {
    constexpr qreal kDegreesAcross = 160;
    turn((event->position() - std::exchange(lastDrag_, event->position())) * kDegreesAcross /
         stage().width());
}

void CubeView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    camera_ = {};
    update(stage());
}

void CubeView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Way> way = wayOf(*event);
    if (!way || !runner_)
        QWidget::keyPressEvent(event);
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        turn(anglesOf(*way));
    else
        runner_->steer(directionOf(*way, camera_));
}

void CubeView::turn(QPointF angles) {
    camera_.turn(angles);
    update(stage());
}

} // namespace brick::cube
