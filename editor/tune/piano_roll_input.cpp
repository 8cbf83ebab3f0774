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
    PlacedNote note{roll_.end(), usualTicks_, kFirstNotePitch};
    Roll others = roll_;
    if (!roll_.notes.isEmpty()) {
        // It follows the selected note, and the rest of the tune makes way.
        const int previous = selected_.value_or(int(roll_.notes.size()) - 1);
        note = {roll_.notes.at(previous).end(), usualTicks_, roll_.notes.at(previous).pitch};
        for (int later = previous + 1; later < others.notes.size(); ++later)
            others.notes[later].start += note.ticks;
    }
    place(others, note, tr("Add note"), Step::Single);
    sound(note.pitch);
}

void PianoRoll::deleteNote() {
    drag_.reset();
    if (selected_)
        std::ignore = store(without(*selected_), tr("Delete note"), Step::Single);
}

void PianoRoll::nudge(int snaps, int semitones, int lengthSnaps) {
    if (!selected_)
        return;
    PlacedNote note = roll_.notes.at(*selected_);
    note.start = std::max(note.start + snaps * snap_, 0);
    note.pitch = Pitch(std::clamp<int>(note.pitch + semitones, kLowestPitch, kHighestPitch));
    note.ticks =
        std::clamp(note.ticks + lengthSnaps * snap_, std::min(note.ticks, snap_), Roll::kLongestNote);
    place(without(*selected_), note, lengthSnaps != 0 ? tr("Resize note") : tr("Move note"), Step::Single);
    if (semitones != 0)
        sound(note.pitch);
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
    const int last = int(roll_.notes.size()) - 1;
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
    const std::optional<int> note = noteAt(at);
    document_.endGesture();
    drag_.reset();
    if (event->button() != Qt::LeftButton) {
        mouseMoveEvent(event);
    } else if (at.y() < kRulerHeight) {
        startTick_ = tick;
        viewport()->update();
    } else if (at.x() < kKeysWidth) {
        sound(pitchAt(at.y()));
    } else if (note) {
        const Grip grip = gripAt(*note, at);
        drag_ = {without(*note), roll_.notes.at(*note), grip, at,
                 grip == Grip::Body ? tr("Move note") : tr("Resize note")};
        select(*note);
    } else {
        // Dragging on from the click sets the new note's length.
        drag_ = {roll_, {tick, usualTicks_, pitchAt(at.y())}, Grip::End, at, tr("Add note")};
        sound(drag_->note.pitch);
        place(drag_->others, drag_->note, drag_->text, Step::Gesture);
    }
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> note = noteAt(event->pos());
    if (drag_) {
        dragTo(event->pos());
    } else if (event->buttons().testFlag(Qt::RightButton)) {
        selected_.reset();
        if (note)
            std::ignore = store(without(*note), tr("Delete note"), Step::Gesture);
    } else {
        viewport()->setCursor(!note                                       ? Qt::ArrowCursor
                              : gripAt(*note, event->pos()) == Grip::Body ? Qt::SizeAllCursor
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
    const int shortest = std::min(drag.note.ticks, snap_);
    PlacedNote note = drag.note;
    if (drag.grip == Grip::Body) {
        note.start = std::max(note.start + ticks, 0);
        note.pitch = pitchAt(position.y());
    } else if (drag.grip == Grip::End) {
        note.ticks = std::clamp(note.ticks + ticks, shortest, Roll::kLongestNote);
    } else {
        note.ticks = std::clamp(note.ticks - ticks, shortest, std::min(note.end(), Roll::kLongestNote));
        note.start = drag.note.end() - note.ticks;
    }
    if (selected_ && roll_.notes.at(*selected_).pitch != note.pitch)
        sound(note.pitch);
    place(drag.others, note, drag.text, Step::Gesture);
}

std::optional<int> PianoRoll::noteAt(QPoint position) const {
    if (position.x() >= kKeysWidth && position.y() >= kRulerHeight)
        for (int index = int(roll_.notes.size()) - 1; index >= 0; --index)
            if (rectOf(roll_.notes[index]).contains(position))
                return index;
    return std::nullopt;
}

PianoRoll::Grip PianoRoll::gripAt(int note, QPoint position) const {
    const QRect box = rectOf(roll_.notes[note]);
    const int handle = std::min(kHandleWidth, box.width() / 3);
    if (position.x() > box.right() - handle)
        return Grip::End;
    return position.x() < box.left() + handle ? Grip::Start : Grip::Body;
}

void PianoRoll::select(int index) {
    if (index < 0 || index >= roll_.notes.size())
        return;
    selected_ = index;
    const PlacedNote note = roll_.notes.at(index);
    usualTicks_ = note.ticks;
    if (!drag_)
        reveal(note);
    sound(note.pitch);
    viewport()->update();
}

void PianoRoll::place(Roll others, PlacedNote note, const QString& text, Step step) {
    const int index = others.place(note);
    if (!store(others, text, step))
        return;
    selected_ = index;
    usualTicks_ = note.ticks;
    if (step == Step::Single) {
        drag_.reset();
        reveal(note);
    }
    viewport()->update();
}

Result<> PianoRoll::store(const Roll& roll, const QString& text, Step step) {
    if (roll == roll_)
        return {};
    isFitted_ = false;
    Melody melody = document_.chosen<Melody>().content;
    melody.notes = roll.toNotes();
    return document_.edit(melody, text, step);
}

Roll PianoRoll::without(int note) const {
    Roll others = roll_;
    others.notes.removeAt(note);
    return others;
}

void PianoRoll::sound(Pitch pitch) {
    showHint(this, pitchName(pitch));
    if (!playHead_)
        emit sounded({pitch, kTouchSound});
}

} // namespace brick::editor
