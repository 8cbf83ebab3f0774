// GridView's mouse and keys.

#include "editor/grid/grid_view.h"
#include "editor/widgets/actions.h"
#include "support/literals.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace brick::editor {
namespace {

std::optional<Direction> arrowOf(int key) {
    constexpr std::array kArrows{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};
    const auto* found = std::ranges::find(kArrows, key);
    return found == kArrows.end() ? std::nullopt : std::optional(Direction(found - kArrows.begin()));
}

bool isGestureKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space || key == Qt::Key_Backspace;
}

/// What a key makes of the text; none if the text tool has no use for the key.
std::optional<Lettering> afterKey(Lettering lettering, const QKeyEvent& key) {
    // Ctrl with Alt is AltGr on Windows.
    const bool isCommand =
        key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier);
    if (isCommand && !key.matches(QKeySequence::Paste))
        return std::nullopt;
    if (key.matches(QKeySequence::Paste))
        lettering.text += QGuiApplication::clipboard()->text().remove(u'\r').replace(u'\t', u' ');
    else if (const auto arrow = arrowOf(key.key()))
        lettering.anchor = lettering.anchor + offsetOf(*arrow);
    else if (key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete)
        lettering.text.chop(1);
    else if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) &&
             key.modifiers().testFlag(Qt::ShiftModifier))
        lettering.text += u'\n';
    else if (!key.text().isEmpty() && key.text().front().isPrint())
        lettering.text += key.text();
    else
        return std::nullopt;
    return lettering;
}

} // namespace

bool GridView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride: {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isPlain = !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        if (isPlain && (isGestureKey(key->key()) || arrowOf(key->key()) || key->key() == Qt::Key_Escape))
            event->accept();
        if (const auto lettering = drawing_.lettering(); lettering && afterKey(*lettering, *key))
            event->accept();
        break;
    }
    case QEvent::Leave:
        if (pointer_ == Pointer::Mouse)
            pointer_ = Pointer::Nothing;
        update();
        break;
    case QEvent::FocusIn:
        if (const auto reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            pointAt(cursor_);
        break;
    case QEvent::FocusOut:
        isSpaceHeld_ = false;
        drawing_.endDrag();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void GridView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton || isSpaceHeld_) {
        panGrip_ = event->pos() - placement().origin;
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        drawing_.endDrag();
        pressedCell_ = cellAt(event->pos());
        moveCursor(pressedCell_, Pointer::Mouse, event->modifiers());
        if (event->modifiers().testFlag(Qt::AltModifier))
            drawing_.pickInk(cursor_);
        else
            drawing_.press(cursor_,
                           event->button() == Qt::LeftButton ? Drawing::Button::Draw : Drawing::Button::Erase,
                           event->modifiers().testFlag(Qt::ShiftModifier));
    }
    showToolCursor();
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    if (panGrip_)
        place({event->pos() - *panGrip_, cellSize()});
    else if (const Point cell = cellAt(event->pos()); cell != cursor_ || pointer_ != Pointer::Mouse)
        moveCursor(cell, Pointer::Mouse, event->modifiers());
}

void GridView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(panGrip_, std::nullopt)) {
        mouseMoveEvent(event);
        drawing_.endDrag();
    }
    showToolCursor();
}

void GridView::wheelEvent(QWheelEvent* event) {
    // Two fingers on a touchpad pan; a wheel zooms.
    if (!event->pixelDelta().isNull() && !event->modifiers().testFlag(Qt::ControlModifier)) {
        place({placement().origin + event->pixelDelta(), cellSize()});
        return;
    }
    wheelAngle_ += event->angleDelta().y();
    if (const int steps = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
        zoomAbout(event->position().toPoint(), steps);
    }
}

void GridView::type(Lettering lettering) {
    constexpr int kLongestText = 400;
    lettering.text = lettering.text.normalized(QString::NormalizationForm_C).left(kLongestText);
    drawing_.setLettering(lettering);
    QString missing = lettering.text;
    missing.removeIf(
        [&](QChar symbol) { return symbol == u'\n' || drawing_.pen().font.characters.contains(symbol); });
    showHint(this, missing.isEmpty() ? statusTip() : tr("This font has no glyph for: %1").arg(missing));
}

void GridView::inputMethodEvent(QInputMethodEvent* event) {
    if (auto lettering = drawing_.lettering()) {
        lettering->text += event->commitString();
        type(*lettering);
    }
}

void GridView::keyPressEvent(QKeyEvent* event) {
    const auto lettering = drawing_.lettering();
    if (const auto typed = lettering ? afterKey(*lettering, *event) : std::nullopt) {
        type(*typed);
    } else if (const auto arrow = arrowOf(event->key())) {
        const Rect bounds = drawing_.sheet().bounds();
        const Point to = cursor_ + offsetOf(*arrow);
        moveCursor({std::clamp(to.x, 0, bounds.right()), std::clamp(to.y, 0, bounds.bottom())}, Pointer::Keys,
                   event->modifiers());
    } else if (event->key() == Qt::Key_Escape) {
        drawing_.isBusy() ? drawing_.cancel() : drawing_.select(std::nullopt);
    } else if (!isGestureKey(event->key())) {
        event->ignore();
    } else if (event->key() == Qt::Key_Space && pointer_ != Pointer::Keys) {
        isSpaceHeld_ = true;
        showToolCursor();
    } else if (!event->isAutoRepeat()) {
        pressKey(event->key() == Qt::Key_Backspace ? Drawing::Button::Erase : Drawing::Button::Draw,
                 event->modifiers());
    }
}

void GridView::keyReleaseEvent(QKeyEvent* event) {
    if (!isGestureKey(event->key()) || event->isAutoRepeat()) {
        event->ignore();
        return;
    }
    // A tap leaves a tool that needs two cells waiting for the second, so that no key has to be held.
    const Tool tool = drawing_.pen().tool;
    const bool needsTwoCells = tool != Tool::Pencil && tool != Tool::Eraser && tool != Tool::Fill;
    if (!std::exchange(isSpaceHeld_, false) && !(needsTwoCells && cursor_ == pressedCell_))
        drawing_.endDrag();
    showToolCursor();
}

void GridView::pressKey(Drawing::Button button, Qt::KeyboardModifiers modifiers) {
    if (drawing_.isBusy()) {
        drawing_.release();
        return;
    }
    pointAt(cursor_);
    pressedCell_ = cursor_;
    drawing_.press(cursor_, button, modifiers.testFlag(Qt::ShiftModifier));
}

void GridView::pointAt(Point cell) {
    const Rect bounds = drawing_.sheet().bounds();
    moveCursor(bounds.contains(cell) ? cell : Point{}, Pointer::Keys, {});
}

void GridView::moveCursor(Point cell, Pointer pointer, Qt::KeyboardModifiers modifiers) {
    cursor_ = cell;
    pointer_ = pointer;
    if (const QRect box = rectOf({cell.x, cell.y, 1, 1}); pointer == Pointer::Keys && !rect().contains(box))
        place({placement().origin + rect().center() - box.center(), cellSize()});
    drawing_.drag(cell, modifiers.testFlag(Qt::ShiftModifier));

    const Rect span = Rect::spanning(pressedCell_, cell);
    const QString place = tr("Column %1, row %2").arg(cell.x + 1).arg(cell.y + 1);
    if (drawing_.pen().tool <= Tool::Fill && drawing_.selection() && !drawing_.selection()->contains(cell))
        showHint(this, tr("The tools draw only inside the selection. Esc drops it."));
    else if (drawing_.isBusy() && !drawing_.lettering())
        showHint(this, u"%1    %2 × %3"_s.arg(place).arg(span.width).arg(span.height));
    else
        showHint(this,
                 drawing_.sheet().bounds().contains(cell) ? place + u"    "_s + statusTip() : statusTip());
    showToolCursor();
    update();
}

void GridView::showToolCursor() {
    const Tool tool = drawing_.pen().tool;
    const auto& selection = drawing_.selection();
    const auto lettering = drawing_.lettering();
    const bool moves = (lettering && LetterLayout(*lettering, drawing_.pen()).bounds().contains(cursor_)) ||
                       tool == Tool::Move ||
                       (tool == Tool::Select && selection && selection->contains(cursor_));
    const Qt::CursorShape shape = panGrip_             ? Qt::ClosedHandCursor
                                  : isSpaceHeld_       ? Qt::OpenHandCursor
                                  : moves              ? Qt::SizeAllCursor
                                  : tool == Tool::Text ? Qt::IBeamCursor
                                                       : Qt::CrossCursor;
    if (cursor().shape() != shape)
        setCursor(shape);
}

} // namespace brick::editor
