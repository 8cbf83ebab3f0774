// PianoRoll's edits, by mouse and by keys.

#include "editor/tune/piano_roll.h"
#include "editor/widgets/actions.h"
#include "pack/note_names.h"

#include <QKeyEvent>

namespace brick::editor {
namespace {

constexpr int kHandleWidth = 6;
constexpr Millis kTouchSound{120};
constexpr Pitch kFirstNotePitch = 84;

bool isRollKey(int key) {
    return (key >= Qt::Key_Left && key <= Qt::Key_Down) || key == Qt::Key_Home || key == Qt::Key_End ||
           key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace;
}

} // namespace

void PianoRoll::addNote() {
    Bar bar{roll_.end(), usualTicks_, kFirstNotePitch};
    Roll others = roll_;
    if (!roll_.bars.isEmpty()) {
        // It follows the selected note, and the rest of the tune makes way.
        const int previous = selected_.value_or(int(roll_.bars.size()) - 1);
        bar = {roll_.bars.at(previous).end(), usualTicks_, roll_.bars.at(previous).pitch};
        for (int later = previous + 1; later < others.bars.size(); ++later)
            others.bars[later].start += bar.ticks;
    }
    place(others, bar, tr("Add note"), Step::Single);
    sound(bar.pitch);
}

void PianoRoll::deleteNote() {
    drag_.reset();
    if (selected_)
        std::ignore = store(without(*selected_), tr("Delete note"), Step::Single);
}

void PianoRoll::nudge(int snaps, int semitones, int lengthSnaps) {
    if (!selected_)
        return;
    Bar bar = roll_.bars.at(*selected_);
    bar.start = std::max(bar.start + snaps * snap_, 0);
    bar.pitch = Pitch(std::clamp<int>(bar.pitch + semitones, kLowestPitch, kHighestPitch));
    bar.ticks = std::clamp(bar.ticks + lengthSnaps * snap_, std::min(bar.ticks, snap_), Roll::kLongestNote);
    place(without(*selected_), bar, lengthSnaps != 0 ? tr("Resize note") : tr("Move note"), Step::Single);
    if (semitones != 0)
        sound(bar.pitch);
}

bool PianoRoll::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(isRollKey(key->key()) && key->modifiers() == Qt::NoModifier);
    }
    return QAbstractScrollArea::event(event);
}

void PianoRoll::keyPressEvent(QKeyEvent* event) {
    if (!isRollKey(event->key()))
        return QAbstractScrollArea::keyPressEvent(event);
    drag_.reset();
    const int last = int(roll_.bars.size()) - 1;
    const int semitones = event->modifiers().testFlag(Qt::ShiftModifier) ? 12 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return select(selected_ ? *selected_ - 1 : last);
    case Qt::Key_Right:
        return select(selected_ ? *selected_ + 1 : 0);
    case Qt::Key_Home:
        return select(0);
    case Qt::Key_End:
        return select(last);
    case Qt::Key_Up:
        return nudge(0, semitones, 0);
    case Qt::Key_Down:
        return nudge(0, -semitones, 0);
    case Qt::Key_Backspace:
        return deleteNote();
    default:
        return addNote();
    }
}

void PianoRoll::mousePressEvent(QMouseEvent* event) {
    const QPoint at = event->pos();
    const int tick = std::max(tickAt(at.x()), 0) / snap_ * snap_;
    const std::optional<int> bar = barAt(at);
    document_.endGesture();
    drag_.reset();
    if (event->button() != Qt::LeftButton) {
        mouseMoveEvent(event);
    } else if (at.y() < kRulerHeight) {
        startTick_ = tick;
        viewport()->update();
    } else if (at.x() < kKeysWidth) {
        sound(pitchAt(at.y()));
    } else if (bar) {
        const Grip grip = gripAt(*bar, at);
        drag_ = {without(*bar), roll_.bars.at(*bar), grip, at,
                 grip == Grip::Body ? tr("Move note") : tr("Resize note")};
        select(*bar);
    } else {
        // Dragging on from the click sets the new note's length.
        drag_ = {roll_, {tick, usualTicks_, pitchAt(at.y())}, Grip::End, at, tr("Add note")};
        sound(drag_->bar.pitch);
        place(drag_->others, drag_->bar, drag_->text, Step::Gesture);
    }
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> bar = barAt(event->pos());
    if (drag_) {
        dragTo(event->pos());
    } else if (event->buttons().testFlag(Qt::RightButton)) {
        selected_.reset();
        if (bar)
            std::ignore = store(without(*bar), tr("Delete note"), Step::Gesture);
    } else {
        viewport()->setCursor(!bar                                       ? Qt::ArrowCursor
                              : gripAt(*bar, event->pos()) == Grip::Body ? Qt::SizeAllCursor
                                                                         : Qt::SizeHorCursor);
    }
}

void PianoRoll::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_.reset();
    document_.endGesture();
}

void PianoRoll::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0),
               std::max(int(event->position().x()), kKeysWidth));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void PianoRoll::dragTo(QPoint position) {
    const Drag drag = *drag_;
    const int ticks = qRound(double(tickAt(position.x()) - tickAt(drag.from.x())) / snap_) * snap_;
    const int shortest = std::min(drag.bar.ticks, snap_);
    Bar bar = drag.bar;
    if (drag.grip == Grip::Body) {
        bar.start = std::max(bar.start + ticks, 0);
        bar.pitch = pitchAt(position.y());
    } else if (drag.grip == Grip::End) {
        bar.ticks = std::clamp(bar.ticks + ticks, shortest, Roll::kLongestNote);
    } else {
        bar.ticks = std::clamp(bar.ticks - ticks, shortest, std::min(bar.end(), Roll::kLongestNote));
        bar.start = drag.bar.end() - bar.ticks;
    }
    if (selected_ && roll_.bars.at(*selected_).pitch != bar.pitch)
        sound(bar.pitch);
    place(drag.others, bar, drag.text, Step::Gesture);
}

std::optional<int> PianoRoll::barAt(QPoint position) const {
    if (position.x() >= kKeysWidth && position.y() >= kRulerHeight)
        for (int index = int(roll_.bars.size()) - 1; index >= 0; --index)
            if (rectOf(roll_.bars[index]).contains(position))
                return index;
    return std::nullopt;
}

PianoRoll::Grip PianoRoll::gripAt(int bar, QPoint position) const {
    const QRect box = rectOf(roll_.bars[bar]);
    const int handle = std::min(kHandleWidth, box.width() / 3);
    if (position.x() > box.right() - handle)
        return Grip::End;
    return position.x() < box.left() + handle ? Grip::Start : Grip::Body;
}

void PianoRoll::select(int bar) {
    if (bar < 0 || bar >= roll_.bars.size())
        return;
    selected_ = bar;
    const Bar note = roll_.bars.at(bar);
    usualTicks_ = note.ticks;
    if (!drag_)
        reveal(note);
    sound(note.pitch);
    viewport()->update();
}

void PianoRoll::place(Roll others, Bar bar, const QString& text, Step step) {
    const int index = others.place(bar);
    if (!store(others, text, step))
        return;
    selected_ = index;
    usualTicks_ = bar.ticks;
    if (step == Step::Single) {
        drag_.reset();
        reveal(bar);
    }
    viewport()->update();
}

Result<> PianoRoll::store(const Roll& roll, const QString& text, Step step) {
    if (roll == roll_)
        return {};
    isFitted_ = false;
    Melody melody = document_.chosen<Melody>().content;
    melody.notes = roll.notes();
    return document_.edit(melody, text, step);
}

Roll PianoRoll::without(int bar) const {
    Roll others = roll_;
    others.bars.removeAt(bar);
    return others;
}

void PianoRoll::sound(Pitch pitch) {
    showHint(this, pitchName(pitch));
    if (!playHead_)
        emit sounded({pitch, kTouchSound});
}

} // namespace brick::editor
