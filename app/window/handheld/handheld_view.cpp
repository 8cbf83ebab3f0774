#include "app/window/handheld/handheld_view.h"

#include "app/window/handheld/handheld_picture.h"
#include "emulator/device_pixels.h"
#include "emulator/phone/skin.h"

namespace brick::app {

using namespace emulator;

HandheldView::HandheldView(const Preferences& preferences)
    : preferences_(preferences), input_(*this, preferences, [this](QPointF at) { return keyAt(at); }) {
    setAccessibleName(tr("Handheld"));
    connect(&panel_, &LcdPanel::changed, this, [this] { updatePixels(*this, glass_.translated(origin_)); });
    connect(&input_, &PhoneInput::downChanged, this, qOverload<>(&QWidget::update));
    panel_.showAtOnce(sampleScreen());
}

void HandheldView::setSource(PhoneSource* source) {
    if (source == source_)
        return;
    if (source_)
        source_->disconnect(this);
    source_ = source;
    laidOutFor_ = {};
    update();
    input_.setSource(source);
    setCursor(source != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    panel_.showAtOnce(frame());
    if (source != nullptr)
        connect(source, &PhoneSource::frameChanged, this,
                [this](const Canvas& shown) { isVisible() ? panel_.show(shown) : panel_.showAtOnce(shown); });
}

Canvas HandheldView::frame() const {
    return source_ ? source_->frame() : sampleScreen();
}

void HandheldView::setHardware(const handheld::Wiring& wiring) {
    if (isPhone_ == isPhoneBoard(wiring) && display_ == wiring.display)
        return;
    isPhone_ = isPhoneBoard(wiring);
    display_ = wiring.display;
    laidOutFor_ = {};
    update();
}

void HandheldView::setLook(const Palette& palette) {
    if (palette != panel_.model().palette())
        panel_.setLook(palette, preferences_.options().lcd);
}

void HandheldView::setSounding(bool isSounding) {
    if (std::exchange(isSounding_, isSounding) != isSounding)
        update();
}

void HandheldView::layOut() {
    const QSize size = deviceSizeOf(*this);
    if (std::exchange(laidOutFor_, size) != size)
        isPhone_ ? layOutPhone() : layOutBreadboard();
}

void HandheldView::layOutPhone() {
    const auto layoutWithHeight = [this](qreal pixels) {
        return PhoneLayout({laidOutFor_.width(), int(pixels)}, devicePixelRatioF(), {View::Phone},
                           preferences_.options().lcd);
    };
    // In millimetres. A live phone loses its earpiece off the top, if that gives its screen larger dots.
    constexpr qreal kKeysEnd = 109;
    constexpr qreal kNeeded = kKeysEnd - shapes::kGlass.top() + 1;
    const PhoneLayout whole = layoutWithHeight(laidOutFor_.height());
    const PhoneLayout close = layoutWithHeight(laidOutFor_.height() * (shapes::kBody.height() + 2) / kNeeded);
    phone_ = (source_ || whole.pitch.width == 1) && close.pitch.width > whole.pitch.width ? close : whole;
    // Room for its shadow.
    const int bodyHeight = std::exchange(phone_.size.rheight(), phone_.size.height() * 11 / 10);
    body_ = renderSkin(phone_, preferences_.options().cover, Qt::transparent);
    glass_ = phone_.glass;
    const qreal keysEnd = phone_.toPixels.map(QPointF(0, kKeysEnd)).y();
    const qreal belowName = phone_.toPixels.map(QPointF(0, shapes::namePlate().boundingRect().bottom())).y();
    origin_ = {0, bodyHeight <= laidOutFor_.height()
                      ? (laidOutFor_.height() - bodyHeight) / 2
                      : std::min(-qCeil(belowName), laidOutFor_.height() - qRound(keysEnd))};
    panel_.setGeometry(toPixelSize(glass_.size()), phone_.pitch);
}

void HandheldView::layOutBreadboard() {
    const QRect room = fittedIn(QRect({}, laidOutFor_).adjusted(0, 8, 0, -8), breadboard::kSize).toRect();
    breadboardScale_ = qreal(room.width()) / breadboard::kSize.width();
    origin_ = room.topLeft();
    body_ = QImage(room.size(), QImage::Format_ARGB32_Premultiplied);
    body_.fill(Qt::transparent);
    glass_ = QTransform::fromScale(breadboardScale_, breadboardScale_).mapRect(breadboard::kGlass).toRect();
    QPainter painter(&body_);
    breadboard::draw(display_).paint(painter, body_.rect());
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(glass_, Qt::black);
    const PixelSize glass = toPixelSize(glass_.size());
    panel_.setGeometry(glass, DotGrid::pitchWithin(glass, preferences_.options().lcd));
}

std::optional<Key> HandheldView::keyAt(QPointF position) {
    layOut();
    const QPointF pixel = position * devicePixelRatioF() - origin_;
    if (isPhone_)
        return phone_.keyAt(pixel);
    for (int place = 0; place < kKeyCount; ++place)
        if (breadboard::keyRect(place / 4, place % 4).contains(pixel / breadboardScale_))
            return handheld::keyInMatrix(place);
    return std::nullopt;
}

void HandheldView::paintEvent(QPaintEvent* /*event*/) {
    layOut();
    QPainter painter(this);
    useDevicePixels(painter);
    painter.translate(origin_);
    panel_.paint(painter, glass_.topLeft());
    painter.drawImage(0, 0, body_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isSounding_)
        paintSound(painter);
    if (source_ && !input_.down().isEmpty())
        paintKeys(painter);
}

void HandheldView::paintKeys(QPainter& painter) const {
    if (isPhone_)
        return paintPressedKeys(painter, phone_, input_.down());
    painter.scale(breadboardScale_, breadboardScale_);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 110));
    for (int place = 0; place < kKeyCount; ++place)
        if (input_.down().contains(handheld::keyInMatrix(place)))
            painter.drawRoundedRect(breadboard::keyRect(place / 4, place % 4), 7, 7);
}

void HandheldView::paintSound(QPainter& painter) const {
    const qreal unit = glass_.width() / 28.0;
    const QPointF buzzer =
        isPhone_ ? QPointF(glass_.right() + unit, glass_.bottom()) : breadboard::kBuzzer * breadboardScale_;
    painter.setPen(QPen(QColor(0xf5a623), unit / 3, Qt::SolidLine, Qt::RoundCap));
    for (const qreal radius : {3.3 * unit, 4.3 * unit, 5.3 * unit})
        painter.drawArc(QRectF(buzzer - QPointF(radius, radius), 2 * QSizeF(radius, radius)), -35 * 16,
                        70 * 16);
}

} // namespace brick::app
