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
           key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace || key == Qt::Key_Escape;
}

} // namespace

void PianoRoll::addNote() {
    PlacedNote note{roll().end(), usualTicks_, kFirstNotePitch};
    Roll others = roll();
    if (!others.notes.isEmpty()) {
        // It follows the selection, and the rest of the tune makes way.
        const int previous =
            notes_.selection().isEmpty() ? int(others.notes.size()) - 1 : notes_.selection().last();
        note = {others.notes.at(previous).end(), usualTicks_, others.notes.at(previous).pitch};
        for (int later = previous + 1; later < others.notes.size(); ++later)
            others.notes[later].start += note.ticks;
    }
    notes_.place({others, {note}}, tr("Add note"), Step::Single);
    showSelection();
    sound(note.pitch);
}

void PianoRoll::deleteNotes() {
    endDrag();
    const QList<int> removed = notes_.selection();
    notes_.removeSelected(tr("Delete notes"));
    // The key can then be pressed again for the next note.
    if (removed.size() == 1)
        notes_.select({std::min(removed.first(), int(roll().notes.size()) - 1)});
}

void PianoRoll::nudge(int snaps, int semitones) {
    notes_.place(notes_.lifted().moved(snaps * snap_, semitones), tr("Move notes"), Step::Single);
    showSelection();
    if (semitones != 0 && !notes_.selection().isEmpty())
        sound(roll().notes.at(cursor_).pitch);
}

void PianoRoll::lengthen(int snaps) {
    notes_.place(notes_.lifted().resized(0, snaps * snap_, snap_), tr("Resize notes"), Step::Single);
    showSelection();
}

void PianoRoll::insert(const QList<PlacedNote>& notes, const QString& text) {
    const QList<int>& selection = notes_.selection();
    // A phrase goes on from the next step of the grid, since its last note may have been clipped short.
    const int end = selection.isEmpty() ? 0 : roll().notes.at(selection.last()).end();
    notes_.insert(notes, selection.isEmpty() ? startTick_ : (end + snap_ - 1) / snap_ * snap_, text);
    showSelection();
}

void PianoRoll::extendSelection(int by) {
    const bool hasAnchor = !notes_.selection().isEmpty();
    goTo(hasAnchor ? cursor_ + by : by > 0 ? 0 : int(roll().notes.size()) - 1, hasAnchor);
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
    const int last = int(roll().notes.size()) - 1;
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const QList<int> selection = notes_.selection();
    if (event->key() == Qt::Key_Escape && drag_)
        notes_.place(drag_->lifted, drag_->text, Step::Gesture);
    endDrag();
    switch (event->key()) {
    case Qt::Key_Left:
        return goTo(selection.isEmpty() ? last : selection.first() - int(selection.size() == 1), false);
    case Qt::Key_Right:
        return goTo(selection.isEmpty() ? 0 : selection.last() + int(selection.size() == 1), false);
    case Qt::Key_Home:
        return goTo(0, isShifted);
    case Qt::Key_End:
        return goTo(last, isShifted);
    case Qt::Key_Up:
        return nudge(0, isShifted ? 12 : 1);
    case Qt::Key_Down:
        return nudge(0, isShifted ? -12 : -1);
    case Qt::Key_Escape:
        return notes_.select({});
    case Qt::Key_Backspace:
        return deleteNotes();
    default:
        return addNote();
    }
}

void PianoRoll::mousePressEvent(QMouseEvent* event) {
    const QPoint at = event->pos();
    const int tick = std::max(tickAt(at.x()), 0) / snap_ * snap_;
    const bool addsToSelection = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    endDrag();
    if (event->button() != Qt::LeftButton) {
        mouseMoveEvent(event);
    } else if (at.y() < kRulerHeight) {
        startTick_ = tick;
        notes_.select({});
    } else if (at.x() < kKeysWidth) {
        sound(pitchAt(at.y()));
    } else if (const std::optional<int> note = noteAt(at)) {
        pressNote(*note, at, event->modifiers());
    } else if (selects_ || addsToSelection || notes_.selection().size() > 1) {
        const bool keeps = event->modifiers().testFlag(Qt::ControlModifier) || (selects_ && addsToSelection);
        band_ = {bandPointAt(at), {}, keeps ? notes_.selection() : QList<int>()};
        stretchBand(at);
    } else {
        // Dragging on from the click sets the new note's length.
        const Pitch pitch = pitchAt(at.y());
        drag_ = {{roll(), {{tick, usualTicks_, pitch}}}, Grip::End, tickAt(at.x()), pitch, tr("Add note")};
        sound(pitch);
        dragTo(at);
    }
}

void PianoRoll::pressNote(int note, QPoint position, Qt::KeyboardModifiers modifiers) {
    QList<int> selection = notes_.selection();
    if (modifiers.testFlag(Qt::ShiftModifier))
        return goTo(note, true);
    if (modifiers.testFlag(Qt::ControlModifier))
        return notes_.select(selection.removeOne(note) ? selection : selection << note);
    const Grip grip = gripAt(note, position);
    drag_ = {{},
             grip,
             tickAt(position.x()),
             pitchAt(position.y()),
             grip == Grip::Body ? tr("Move notes") : tr("Resize notes"),
             note};
    if (selection.contains(note))
        sound(drag_->pitch);
    else
        goTo(note, false);
    cursor_ = note;
    drag_->lifted = notes_.lifted();
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> note = noteAt(event->pos());
    // A drag past the edge scrolls.
    if ((drag_ || band_) &&
        !viewport()->rect().adjusted(kKeysWidth, kRulerHeight, 0, 0).contains(event->pos()))
        reveal({std::max(tickAt(event->pos().x()), 0), 1, pitchAt(event->pos().y())});
    if (drag_) {
        dragTo(event->pos());
    } else if (band_) {
        stretchBand(event->pos());
    } else if (event->buttons().testFlag(Qt::RightButton)) {
        notes_.select({note.value_or(-1)});
        notes_.removeSelected(tr("Delete notes"), Step::Gesture);
    } else {
        viewport()->setCursor(!note ? (selects_ ? Qt::CrossCursor : Qt::ArrowCursor)
                              : gripAt(*note, event->pos()) == Grip::Body ? Qt::SizeAllCursor
                                                                          : Qt::SizeHorCursor);
    }
}

void PianoRoll::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (drag_ && drag_->clicked && notes_.selection().size() > 1)
        notes_.select({*drag_->clicked});
    if (drag_ && notes_.selection().size() == 1)
        usualTicks_ = roll().notes.at(cursor_).ticks;
    endDrag();
}

void PianoRoll::endDrag() {
    drag_.reset();
    band_.reset();
    document_.endGesture();
    viewport()->update();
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
    const int ticks = qRound(double(tickAt(position.x()) - drag.tick) / snap_) * snap_;
    const int semitones = drag.grip == Grip::Body ? pitchAt(position.y()) - drag.pitch : 0;
    if (ticks != 0 || semitones != 0)
        drag_->clicked.reset();
    const NoteEditing::Lifted lifted = drag.grip == Grip::Body  ? drag.lifted.moved(ticks, semitones)
                                       : drag.grip == Grip::End ? drag.lifted.resized(0, ticks, snap_)
                                                                : drag.lifted.resized(-ticks, 0, snap_);
    if (drag.grip == Grip::Body && lifted.notes.first().pitch != notes_.lifted().notes.value(0).pitch)
        sound(pitchAt(position.y()));
    notes_.place(lifted, drag.text, Step::Gesture);
}

void PianoRoll::stretchBand(QPoint position) {
    band_->to = bandPointAt(position);
    QList<int> selection = band_->kept;
    for (int index = 0; index < roll().notes.size(); ++index)
        if (rectOf(roll().notes[index]).intersects(rectOf(*band_)))
            selection += index;
    notes_.select(selection);
    showHint(this, tr("Selected notes: %1").arg(notes_.selection().size()));
}

std::optional<int> PianoRoll::noteAt(QPoint position) const {
    if (position.x() >= kKeysWidth && position.y() >= kRulerHeight)
        for (int index = int(roll().notes.size()) - 1; index >= 0; --index)
            if (rectOf(roll().notes[index]).contains(position))
                return index;
    return std::nullopt;
}

PianoRoll::Grip PianoRoll::gripAt(int note, QPoint position) const {
    const QRect box = rectOf(roll().notes[note]);
    const int handle = std::min(kHandleWidth, box.width() / 3);
    if (position.x() > box.right() - handle)
        return Grip::End;
    return position.x() < box.left() + handle ? Grip::Start : Grip::Body;
}

void PianoRoll::goTo(int note, bool extends) {
    if (note < 0 || note >= roll().notes.size())
        return;
    anchor_ = extends && !notes_.selection().isEmpty() ? anchor_ : note;
    cursor_ = note;
    notes_.selectRange(anchor_, cursor_);
    if (!drag_)
        showSelection();
    sound(roll().notes.at(note).pitch);
}

void PianoRoll::showSelection() {
    endDrag();
    if (notes_.selection().isEmpty())
        return;
    usualTicks_ = roll().notes.at(cursor_).ticks;
    reveal(roll().notes.at(cursor_));
}

void PianoRoll::sound(Pitch pitch) {
    showHint(this, pitchName(pitch));
    if (!playHead_)
        emit sounded({pitch, kTouchSound});
}

} // namespace brick::editor
