#include "emulator/phone/phone_widget.h"

#include "emulator/device_pixels.h"
#include "emulator/lcd/shader_lcd.h"
#include "emulator/phone/key_hints.h"
#include "emulator/phone/skin.h"

#include <QMouseEvent>
#include <QThreadPool>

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

QColor backdropOf(const QWidget& widget) {
    return widget.palette().window().color().darker(106);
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
    connect(&vibration_, &Vibration::moved, this, [this] { repaintPixels(QRect({}, parts().size)); });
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
        invalidateSkin();
}

void PhoneWidget::setView(View view) {
    Presentation changed = presentation_;
    changed.view = view;
    setPresentation(changed);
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
        shader_->setGeometry(rect());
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
        skin_ = {};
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
    if (now.cover != before.cover || now.keyboard != before.keyboard ||
        now.lcd.tallness != before.lcd.tallness)
        invalidateSkin();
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
    repaintPixels(usesShader() ? area : panel_.rasterise().translated(area.topLeft()));
    emit lcdChanged();
}

void PhoneWidget::repaintPixels(const QRegion& pixels) {
    updatePixels(usesShader() ? *shader_ : *this, pixels);
}

void PhoneWidget::invalidateSkin() {
    parts_ = {};
    (usesShader() ? shader_ : this)->update();
}

QRect PhoneWidget::glass() {
    const QRect atRest = parts().glass;
    return atRest.translated(shake());
}

QPoint PhoneWidget::shake() const {
    return (vibration_.offset() * kShakeReach * parts_.ratio).toPoint();
}

void PhoneWidget::renderFront() {
    skin_ = renderSkin(parts_, preferences_.options().cover, backdropOf(*this));
    if (parts_.hints.isEmpty())
        return;
    QPainter painter(&skin_);
    if (parts_.hints.width() > parts_.hints.height())
        painter.fillRect(parts_.hints, backdropOf(*this));
    painter.scale(parts_.ratio, parts_.ratio);
    painter.setFont(font());
    KeyHints(preferences_.options().keyboard)
        .paint(painter, painter.transform().inverted().mapRect(QRectF(parts_.hints)), palette());
}

void PhoneWidget::paintFront(QPainter& painter) {
    const QRect all({}, parts().size);
    if (skin_.isNull())
        renderFront();
    // The hints stand still while the phone shakes, and so do the edges that it uncovers.
    const QRegion shaken = (QRegion(all) - parts_.hints) & (QRegion(all) - parts_.hints).translated(shake());
    for (const QRect& part : QRegion(all) - shaken)
        painter.drawImage(part.topLeft(), skin_, part);
    for (const QRect& part : shaken)
        painter.drawImage(part.topLeft(), skin_, part.translated(-shake()));
    if (!shownDown_.isEmpty()) {
        painter.save();
        painter.setClipRegion(shaken, Qt::IntersectClip);
        painter.translate(shake());
        paintPressedKeys(painter, parts_, shownDown_);
        painter.restore();
    }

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
    if (usesShader())
        return;
    const QPoint origin = glass().topLeft();
    panel_.rasterise();
    QPainter painter(this);
    // Within one rectangle Qt copies images directly. Within a region it wakes its thread pool for each.
    for (const QRect& part : event->region()) {
        painter.save();
        painter.setClipRect(part);
        useDevicePixels(painter);
        painter.drawImage(origin, panel_.image());
        paintFront(painter);
        painter.restore();
    }
}

void PhoneWidget::resizeEvent(QResizeEvent* /*event*/) {
    if (usesShader())
        shader_->setGeometry(rect());
}

void PhoneWidget::showEvent(QShowEvent* /*event*/) {
    isJustShown_ = true;
    if (!source_.isNull())
        panel_.showAtOnce(source_->frame(), source_->scene());
}

void PhoneWidget::hideEvent(QHideEvent* /*event*/) {
    buzzer_.stop();
}

void PhoneWidget::changeEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange || type == QEvent::FontChange || type == QEvent::LanguageChange)
        invalidateSkin();
    QWidget::changeEvent(event);
}

void PhoneWidget::mouseMoveEvent(QMouseEvent* event) {
    const bool isOverKey = parts().keyAt(event->position() * devicePixelRatioF()).has_value();
    setCursor(isOverKey ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

} // namespace brick::emulator
