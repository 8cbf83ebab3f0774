#include "app/window/device/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace brick::app {
namespace {

QColor cardColour(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::AlternateBase);
}

bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

class SignDisc : public QLabel {
public:
    explicit SignDisc(const QString& sign) : QLabel(sign) {
        setFont(theme::headingFont(font(), theme::Heading::Section));
        setFixedSize(QSize(1, 1) * (fontMetrics().height() + 16));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor accent = palette().highlight().color();
        theme::paintBox(painter, rect(), width() / 2.0, theme::mix(cardColour(palette()), accent, 0.16));
        painter.setPen(accent);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

QColor colourFor(Health health, const QPalette& palette) {
    constexpr std::array kTones{theme::Tone::Info, theme::Tone::Success, theme::Tone::Warning,
                                theme::Tone::Error};
    return health == Health::Unknown ? palette.color(QPalette::Active, QPalette::PlaceholderText)
                                     : theme::colourOf(kTones.at(int(health)), palette);
}

DeviceLabel::DeviceLabel(Kind kind, const QString& text) : QLabel(text), kind_(kind) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1);
    if (kind == Kind::Title || kind == Kind::Heading)
        setFont(
            theme::headingFont(font(), kind == Kind::Title ? theme::Heading::Page : theme::Heading::Section));
    recolour();
}

void DeviceLabel::setHealth(Health health) {
    health_ = health;
    recolour();
}

void DeviceLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        recolour();
    QLabel::changeEvent(event);
}

void DeviceLabel::recolour() {
    const bool isPlain = health_ == Health::Unknown && kind_ != Kind::Minor;
    const QColor colour =
        isPlain ? palette().color(QPalette::Active, QPalette::Text) : colourFor(health_, palette());
    if (colour == palette().color(QPalette::Active, QPalette::WindowText))
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, colour);
    setPalette(own);
}

DeviceButton::DeviceButton(Kind kind, const QString& text) : kind_(kind) {
    setText(text);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    setPopupMode(InstantPopup);
    setAutoRaise(kind == Kind::Minor);
    if (kind == Kind::Main) {
        setFont(theme::headingFont(font(), theme::Heading::Section));
        theme::setPrimary(*this);
    }
}

DeviceButton::DeviceButton(Kind kind, QAction* action) : DeviceButton(kind) {
    setDefaultAction(action);
}

QSize DeviceButton::sizeHint() const {
    const QSize padding = kind_ == Kind::Main    ? QSize(56, 24)
                          : kind_ == Kind::Plain ? QSize(30, 16)
                                                 : QSize(16, 10);
    return fontMetrics().size(Qt::TextShowMnemonic, text()) + padding + QSize(menu() != nullptr ? 16 : 0, 0);
}

void DeviceButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QToolButton::keyPressEvent(event);
}

PictureButton::PictureButton(const QString& title, QString details, Picture picture)
    : details_(std::move(details)), picture_(std::move(picture)) {
    setText(title);
    setAccessibleDescription(details_);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    const QColor accent = palette().highlight().color();
    QPainter painter(this);
    const bool isOutlined = isChecked() || showsFocus(*this);
    theme::paintBox(painter, rect(), theme::kCardRadius,
                    theme::mix(cardColour(palette()), accent,
                               isChecked()    ? 0.1
                               : underMouse() ? 0.05
                                              : 0),
                    showsFocus(*this) ? palette().text().color()
                    : isChecked()     ? accent
                                      : palette().midlight().color(),
                    isOutlined ? 2 : 1);

    const int margin = details_.isEmpty() ? 8 : 16;
    const int line = fontMetrics().height();
    QRect room = rect().adjusted(margin, margin, -margin, -margin);
    if (!details_.isEmpty()) {
        constexpr int kFlags = Qt::AlignHCenter | Qt::TextWordWrap;
        const QRect column = room.adjusted(-margin / 2, 0, margin / 2, 0);
        const int height = std::max(4 * line, fontMetrics().boundingRect(column, kFlags, details_).height());
        painter.setPen(colourFor(Health::Unknown, palette()));
        painter.drawText(column.adjusted(0, room.height() - height, 0, 0), kFlags, details_);
        room.setBottom(room.bottom() - height - 6);
    }
    if (!details_.isEmpty())
        painter.setFont(theme::headingFont(font(), theme::Heading::Section));
    painter.setPen(isChecked() ? accent : palette().color(QPalette::Active, QPalette::Text));
    painter.drawText(room.adjusted(-margin, 0, margin, 0), Qt::AlignHCenter | Qt::AlignBottom, text());
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    picture_(painter, room.adjusted(0, 0, 0, -line - margin));
}

DeviceCard::DeviceCard() : column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(16, 13, 16, 13);
}

void DeviceCard::setHealth(Health health) {
    health_ = health;
    update();
}

void DeviceCard::paintEvent(QPaintEvent* event) {
    if (health_ == Health::Unknown)
        return Card::paintEvent(event);
    const QColor colour = colourFor(health_, palette());
    QPainter painter(this);
    theme::paintBox(painter, rect(), theme::kCardRadius, theme::mix(cardColour(palette()), colour, 0.08),
                    theme::mix(cardColour(palette()), colour, 0.55));
}

Gauge::Gauge() {
    setFixedHeight(6);
}

void Gauge::setLevel(qreal share, Health health) {
    share_ = std::clamp(share, 0.0, 1.0);
    health_ = health;
    update();
}

void Gauge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintBox(painter, rect(), 3, palette().midlight().color());
    theme::paintBox(painter, QRect(0, 0, std::max(qRound(width() * share_), height()), height()), 3,
                    health_ == Health::Unknown ? palette().highlight().color()
                                               : colourFor(health_, palette()));
}

FactCard::FactCard(const QString& caption)
    : value_(new DeviceLabel(DeviceLabel::Kind::Heading)), gauge_(new Gauge),
      note_(new DeviceLabel(DeviceLabel::Kind::Minor)) {
    setAccessibleName(caption);
    column().setContentsMargins(10, 13, 10, 13);
    column().setSpacing(4);
    column().addWidget(new DeviceLabel(DeviceLabel::Kind::Minor, caption));
    column().addWidget(value_);
    column().addWidget(gauge_);
    column().addWidget(note_);
    column().setAlignment(Qt::AlignTop);
}

void FactCard::setFact(const QString& value, const QString& note, Health health, qreal share) {
    value_->setText(value);
    note_->setText(note);
    note_->setHealth(health);
    gauge_->setVisible(share >= 0);
    gauge_->setLevel(share, health);
    setHealth(health == Health::Good ? Health::Unknown : health);
}

QLayout* makePoint(const QString& sign, const QString& heading, const QString& text) {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(new DeviceLabel(DeviceLabel::Kind::Heading, heading));
    words->addWidget(new DeviceLabel(DeviceLabel::Kind::Minor, text));
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(new SignDisc(sign), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    return row;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

} // namespace brick::app
