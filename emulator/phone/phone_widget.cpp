#include "emulator/phone/phone_widget.h"

#include "emulator/device_pixels.h"
#include "emulator/lcd/shader_lcd.h"
#include "emulator/phone/skin.h"
#include "support/theme/theme.h"

#include <QMouseEvent>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace brick::emulator {
namespace {

/// In logical pixels.
constexpr qreal kShakeReach = 2.5;
constexpr int kPanelInset = 8;

/// Qt 6.4 hands large fills to the global pool and waits for them. With a thread for each core, as is usual,
/// one long job on one core would therefore freeze all painting. Threads start only when they are needed.
void leavePoolThreadsForPainting() {
    constexpr int kSpareThreads = 8;
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + kSpareThreads);
}

/// Qt 6.12 stretches an OpenGL widget by a pixel unless its size is whole in device pixels. The raster
/// painter fills the margin that this leaves at 125% or 150%.
QRect shaderAreaIn(const QWidget& phone) {
    const int step = phone.devicePixelRatioF() == std::floor(phone.devicePixelRatioF()) ? 1 : 4;
    return {0, 0, phone.width() / step * step, phone.height() / step * step};
}

Ambience ambienceOf(const PhoneWidget& phone) {
    if (phone.presentation().isFullScreen)
        return Ambience::LightsOut;
    return theme::isDark(phone.palette()) ? Ambience::Dark : Ambience::Light;
}

} // namespace

PhoneWidget::PhoneWidget(const Preferences& preferences, QWidget* parent)
    : QWidget(parent), preferences_(preferences),
      input_(*this, preferences, [this](QPointF at) { return parts().keyAt(at * devicePixelRatioF()); }) {
    leavePoolThreadsForPainting();
    setAccessibleName(tr("Phone"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    connect(&preferences, &Preferences::changed, this, &PhoneWidget::applyPreferences);
    connect(&panel_, &LcdPanel::changed, this, &PhoneWidget::repaintLcd);
    connect(&input_, &PhoneInput::downChanged, this, &PhoneWidget::showKeys);
    connect(&vibration_, &Vibration::moved, this, [this] {
        const int reach = qCeil(kShakeReach * parts().ratio);
        repaintPixels(areaOfSkin(parts()).adjusted(-reach, -reach, reach, reach));
    });
    applyPreferences();
}

PhoneWidget::~PhoneWidget() {
    buzzer_.stop();
    for (Overlay* overlay : std::as_const(overlays_))
        overlay->disconnect(this);
    if (!source_.isNull())
        source_->disconnect(this);
    input_.setSource(nullptr);
}

void PhoneWidget::setSource(PhoneSource* source) {
    if (source == source_)
        return;
    if (!source_.isNull())
        source_->disconnect(this);
    buzzer_.stop();
    input_.setSource(source);
    source_ = source;
    if (source != nullptr) {
        const auto showLight = [this] { panel_.setLook(source_->palette(), preferences_.options().lcd); };
        connect(source, &PhoneSource::frameChanged, this, &PhoneWidget::showFrame);
        connect(source, &PhoneSource::lightChanged, this, showLight);
        connect(source, &PhoneSource::keysChanged, this, &PhoneWidget::showKeys);
        connect(source, &PhoneSource::tonePlayed, this, &PhoneWidget::playTone);
        connect(source, &PhoneSource::vibrated, this, [this](Millis length) {
            if (isVisible() && parts().hasBody && !preferences_.options().lcd.reducesMotion)
                vibration_.run(length);
        });
        showLight();
    }
    showFrame();
    showKeys();
    emit sourceChanged();
}

void PhoneWidget::setPresentation(const Presentation& presentation) {
    if (std::exchange(presentation_, presentation) != presentation)
        invalidateLayout();
}

void PhoneWidget::setView(View view) {
    Presentation changed = presentation_;
    changed.view = view;
    setPresentation(changed);
}

void PhoneWidget::prepare(QSize expected) {
    // Only the whole phone looks the same at sizes near the expected one.
    if (presentation_.view == View::Phone)
        startSkin(PhoneLayout(expected * devicePixelRatioF(), devicePixelRatioF(), presentation_,
                              preferences_.options().lcd));
}

void PhoneWidget::setLcdPainter(LcdPainter painter) {
    delete std::exchange(shader_, nullptr);
    const ShaderClient client{
        .panel = &panel_,
        .glass = [this] { return glass(); },
        .paintFront = [this](QPainter& front) { paintFront(front); },
        .fail = [this] { QTimer::singleShot(0, this, [this] { setLcdPainter(LcdPainter::Raster); }); }};
    shader_ = createShaderLcd(painter, client, this);
    if (shader_ != nullptr) {
        shader_->setAttribute(Qt::WA_TransparentForMouseEvents);
        shader_->setGeometry(shaderAreaIn(*this));
        // Under any hints and notices.
        shader_->lower();
        shader_->show();
    }
    update();
}

void PhoneWidget::addOverlay(Overlay* overlay) {
    const auto repaintAll = [this] { repaintPixels(QRect({}, parts().size)); };
    overlays_ += overlay;
    connect(overlay, &Overlay::changed, this, repaintAll);
    connect(overlay, &QObject::destroyed, this, [this, overlay, repaintAll] {
        overlays_.removeOne(overlay);
        repaintAll();
    });
    repaintAll();
}

void PhoneWidget::setSilent(bool isSilent) {
    isSilent_ = isSilent;
    buzzer_.setMuted(isSilent || preferences_.options().isMuted);
}

const PhoneLayout& PhoneWidget::parts() {
    if (parts_.size != deviceSizeOf(*this) || parts_.ratio != devicePixelRatioF()) {
        parts_ =
            PhoneLayout(deviceSizeOf(*this), devicePixelRatioF(), presentation_, preferences_.options().lcd);
        panel_.setGeometry(toPixelSize(parts_.glass.size()), parts_.pitch);
        input_.setShowsDigits(parts_.hasBody);
        backdrop_.reset();
        skinArea_.reset();
        emit laidOut();
    }
    return parts_;
}

QRect PhoneWidget::dots() {
    const QPoint origin = glass().topLeft();
    return panel_.dots().translated(origin);
}

void PhoneWidget::applyPreferences() {
    setSilent(isSilent_);
    const Options& now = preferences_.options();
    const Options before = std::exchange(applied_, now);
    panel_.setLook(panel_.model().palette(), now.lcd);
    if (now.cover != before.cover || now.lcd.tallness != before.lcd.tallness)
        invalidateLayout();
}

void PhoneWidget::showFrame() {
    if (source_.isNull())
        panel_.showAtOnce({});
    else if (isVisible())
        panel_.show(source_->frame(), source_->scene());
}

void PhoneWidget::showKeys() {
    const KeySet down{std::uint16_t(input_.down().bits | (source_.isNull() ? 0 : source_->keysDown().bits))};
    const KeySet changed{std::uint16_t(std::exchange(shownDown_, down).bits ^ down.bits)};
    if (!changed.isEmpty())
        repaintPixels(regionOfKeys(parts(), changed));
}

void PhoneWidget::playTone(Tone tone) {
    buzzer_.setVolume(source_->volume());
    if (isVisible())
        buzzer_.play(tone);
}

void PhoneWidget::repaintLcd() {
    if (!isVisible())
        return;
    const QRect area = glass();
    repaintPixels(usesShader() ? area : panel_.takeChanges().translated(area.topLeft()));
    emit lcdChanged();
}

void PhoneWidget::repaintPixels(const QRegion& pixels) {
    if (usesShader())
        updatePixels(*shader_, pixels);
    if (!usesShader() || shader_->size() != size())
        updatePixels(*this, pixels);
}

void PhoneWidget::invalidateLayout() {
    parts_ = {};
    if (isVisible())
        parts();
    update();
    if (usesShader())
        shader_->update();
}

QRect PhoneWidget::glass() {
    const QRect atRest = parts().glass;
    return atRest.translated(shake());
}

QPoint PhoneWidget::shake() const {
    return (vibration_.offset() * kShakeReach * parts_.ratio).toPoint();
}

QRect PhoneWidget::skinArea(const PhoneLayout& layout) const {
    // A close-up is cut down to what shows, shaking included.
    const int reach = qCeil(kShakeReach * layout.ratio);
    const QRect area = areaOfSkin(layout);
    return presentation_.view == View::Closeup
               ? area & QRect({}, layout.size).adjusted(-reach, -reach, reach, reach)
               : area;
}

void PhoneWidget::startSkin(const PhoneLayout& layout) {
    const PhoneLayout part = layout.croppedTo(skinArea(layout));
    const Cover cover = preferences_.options().cover;
    const std::tuple key(part.size, part.toPixels, part.pitch, part.hasBody, cover);
    if (std::exchange(skinKey_, key) == key)
        return;
    // Two threads must not draw the same outlines at once.
    skin_.waitForFinished();
    skin_ = part.size.isEmpty() ? QFuture<QImage>()
                                : QtConcurrent::run(renderSkin, part, cover, QColor(Qt::transparent));
}

void PhoneWidget::paintSkin(QPainter& painter) {
    if (!skinArea_) {
        skinArea_ = skinArea(parts_);
        startSkin(parts_);
    }
    if (skinArea_->isEmpty())
        return;
    painter.save();
    painter.translate(shake());
    painter.drawImage(skinArea_->topLeft(), skin_.result());
    if (!shownDown_.isEmpty())
        paintPressedKeys(painter, parts_, shownDown_);
    painter.restore();
}

void PhoneWidget::paintFront(QPainter& painter) {
    const QRect all({}, parts().size);
    // At a fractional ratio the widget may reach a pixel further.
    const QRect reached = all.adjusted(0, 0, 1, 1);
    if (!backdrop_)
        backdrop_.emplace(preferences_.options().cover, ambienceOf(*this), reached.height(), parts_.ratio);
    const QRect wanted = painter.hasClipping() ? painter.clipBoundingRect().toAlignedRect() : reached;
    for (const QRect& part : QRegion(wanted & reached) - glass())
        backdrop_->paint(painter, part);
    paintSkin(painter);

    Overlay::Stage stage{all, dots(), parts_.ratio, QPoint(kPanelInset, kPanelInset) * parts_.ratio};
    for (Overlay* overlay : std::as_const(overlays_)) {
        painter.save();
        overlay->paint(painter, stage);
        painter.restore();
    }

    // The title's tune starts before the window opens. Opening sound any sooner would delay the first paint.
    if (std::exchange(isJustShown_, false) && !source_.isNull())
        playTone(source_->remainingTone());
}

void PhoneWidget::paintEvent(QPaintEvent* event) {
    const QRegion region = usesShader() ? event->region() - shader_->geometry() : event->region();
    if (region.isEmpty())
        return;
    const QPoint origin = glass().topLeft();
    QPainter painter(this);
    // Within one rectangle Qt copies images directly. Within a region it wakes its thread pool for each.
    for (const QRect& part : region) {
        painter.save();
        painter.setClipRect(part);
        useDevicePixels(painter);
        panel_.paint(painter, origin);
        paintFront(painter);
        painter.restore();
    }
}

void PhoneWidget::resizeEvent(QResizeEvent* /*event*/) {
    if (usesShader())
        shader_->setGeometry(shaderAreaIn(*this));
    parts();
}

void PhoneWidget::showEvent(QShowEvent* /*event*/) {
    isJustShown_ = true;
    // It is then drawn while the window opens and the widgets before this one are painted.
    startSkin(parts());
    if (!source_.isNull())
        panel_.showAtOnce(source_->frame(), source_->scene());
}

void PhoneWidget::hideEvent(QHideEvent* /*event*/) {
    buzzer_.stop();
}

void PhoneWidget::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        invalidateLayout();
    QWidget::changeEvent(event);
}

void PhoneWidget::mouseMoveEvent(QMouseEvent* event) {
    const bool isOverKey = parts().keyAt(event->position() * devicePixelRatioF()).has_value();
    setCursor(isOverKey ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace brick::emulator
