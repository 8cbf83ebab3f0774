#include "app/window/shelf/pack_card.h"

#include "editor/widgets/actions.h"
#include "support/theme/widgets.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace brick::app {
namespace {

constexpr int kCardPadding = 4;
constexpr int kCardButtonSide = 28;

bool isFaulty(const PackPreview& preview) {
    return preview.state == PackPreview::State::Damaged || preview.state == PackPreview::State::Missing;
}

} // namespace

PackCard::PackCard(int dotSize, const PackPreview& preview, const QString& place)
    : dotSize_(dotSize), place_(place) {
    setCheckable(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    const int lines = place.isEmpty() ? 2 : 3;
    setFixedSize(widthFor(dotSize),
                 pictureRect().bottom() + 2 * theme::kGap + lines * (fontMetrics().height() + 1));
    setPreview(preview);
}

int PackCard::widthFor(int dotSize) {
    return kPreviewDots.width() * dotSize + 2 * kCardPadding;
}

int PackCard::dotWidth() const {
    return qRound(dotSize_ * devicePixelRatio());
}

void PackCard::setPreview(const PackPreview& preview) {
    preview_ = preview;
    setAccessibleName(preview.name);
    setAccessibleDescription(preview.summary);
    QStringList lines{preview.name, preview.detail, place_};
    lines.removeAll(QString());
    setToolTip(Qt::convertFromPlainText(lines.join(u'\n'), Qt::WhiteSpaceNormal));
    showButtons();
    update();
}

void PackCard::setPicture(const QImage& picture) {
    preview_.picture = picture;
    update();
}

QAction* PackCard::addCommand(const QIcon& icon, const QString& text, const QKeySequence& keys) {
    QAction* action = addAction(icon, text, keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(editor::toolTipFor(*action));
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    buttons_ += button;
    showButtons();
    return action;
}

void PackCard::showButtons() {
    captionEnd_ = pictureRect().right();
    for (QToolButton* button : std::as_const(buttons_)) {
        const bool isWanted = button == buttons_.first() || underMouse() || hasFocus() || isFaulty(preview_);
        button->setVisible(isWanted && button->isEnabled());
        if (!button->isHidden())
            button->setGeometry(captionEnd_ -= kCardButtonSide, pictureRect().bottom() + theme::kGap,
                                kCardButtonSide, kCardButtonSide);
    }
}

bool PackCard::event(QEvent* event) {
    const bool isHandled = QAbstractButton::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut)
        showButtons();
    return isHandled;
}

// Qt::ActionsContextMenu keeps its menu on the stack, so it would crash if the card went while it is open.
void PackCard::contextMenuEvent(QContextMenuEvent* event) {
    if (actions().isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

void PackCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        // The arrows are the owner's, which knows what lies beside this card.
        event->ignore();
}

QRect PackCard::pictureRect() const {
    return {QPoint(kCardPadding, kCardPadding), kPreviewDots * dotSize_};
}

void PackCard::paintPicture(QPainter& painter) const {
    const QRect area = pictureRect();
    if (preview_.picture.isNull()) {
        theme::paintBox(painter, area, theme::kControlRadius, palette().dark().color());
        painter.setPen(palette().placeholderText().color());
        if (isFaulty(preview_))
            painter.drawText(area.adjusted(theme::kGap, 0, -theme::kGap, 0),
                             int(Qt::AlignCenter) | Qt::TextWordWrap,
                             fontMetrics().elidedText(preview_.detail, Qt::ElideRight, 2 * area.width()));
        return;
    }
    QPainterPath rounded;
    rounded.addRoundedRect(area, theme::kControlRadius, theme::kControlRadius);
    painter.save();
    painter.setClipPath(rounded);
    // Only where dots cannot be whole pixels, as at 125%.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          preview_.picture.width() != qRound(area.width() * devicePixelRatio()));
    painter.drawImage(area, preview_.picture);
    painter.restore();
}

void PackCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor accent = palette().highlight().color();
    const QColor card = palette().alternateBase().color();
    theme::paintBox(painter, rect(), theme::kCardRadius, isChecked() ? theme::mix(card, accent, 0.16) : card,
                    hasFocus() || underMouse() || isChecked() ? accent : palette().midlight().color(),
                    hasFocus() ? 3 : 1);
    paintPicture(painter);

    QRect line(theme::kMargin - 2, pictureRect().bottom() + theme::kGap, 0, fontMetrics().height() + 1);
    line.setRight(captionEnd_);
    const auto write = [&](const QString& text, const QColor& colour, Qt::TextElideMode cut) {
        painter.setPen(colour);
        painter.drawText(line, int(Qt::AlignVCenter) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, cut, line.width()));
        line.translate(0, line.height());
    };
    const QColor muted = palette().placeholderText().color();
    painter.setFont(theme::headingFont(font(), theme::Heading::Section));
    write(preview_.name, palette().text().color(), Qt::ElideRight);
    painter.setFont(font());
    write(preview_.summary, isFaulty(preview_) ? theme::colourOf(theme::Tone::Error, palette()) : muted,
          Qt::ElideRight);
    line.setRight(pictureRect().right() - kCardPadding);
    write(place_, muted, Qt::ElideLeft);
}

} // namespace brick::app
