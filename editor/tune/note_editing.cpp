#include "editor/tune/note_editing.h"

#include <numeric>

namespace brick::editor {

NoteEditing::Lifted NoteEditing::Lifted::moved(int ticks, int semitones) const {
    for (const PlacedNote& note : notes) {
        ticks = std::max(ticks, -note.start);
        semitones = std::clamp(semitones, kLowestPitch - note.pitch, kHighestPitch - note.pitch);
    }
    Lifted result = *this;
    for (PlacedNote& note : result.notes)
        note = {note.start + ticks, note.ticks, Pitch(note.pitch + semitones)};
    return result;
}

NoteEditing::Lifted NoteEditing::Lifted::resized(int atStart, int atEnd, int shortest) const {
    Lifted result = *this;
    for (qsizetype index = 0; index < notes.size(); ++index) {
        const PlacedNote old = notes[index];
        // Selected notes stop at one another.
        const int room = atStart > 0                ? old.end() - (index > 0 ? notes[index - 1].end() : 0)
                         : index + 1 < notes.size() ? notes[index + 1].start - old.start
                                                    : Roll::kLongestNote;
        const int ticks = std::clamp(old.ticks + atStart + atEnd, std::min(old.ticks, shortest),
                                     std::min(room, Roll::kLongestNote));
        result.notes[index] = {atStart != 0 ? old.end() - ticks : old.start, ticks, old.pitch};
    }
    return result;
}

NoteEditing::NoteEditing(Document& document) : document_(document) {}

bool NoteEditing::refresh() {
    const Roll roll = Roll::of(document_.chosen<Melody>().content.notes);
    const int index = document_.chosenIndex(AssetKind::Tune);
    const bool isAnother = std::exchange(tuneIndex_, index) != index;
    const Roll old = std::exchange(roll_, roll);
    if (isAnother || roll.notes.isEmpty())
        select({});
    else if (roll.notes.size() != old.notes.size() && !selection_.isEmpty())
        select({std::min(selection_.first(), int(roll.notes.size()) - 1)});
    else if (roll != old)
        lifted_.reset();
    return isAnother;
}

void NoteEditing::select(QList<int> notes) {
    std::ranges::sort(notes);
    notes.erase(std::unique(notes.begin(), notes.end()), notes.end());
    notes.removeIf([this](int note) { return note < 0 || note >= roll_.notes.size(); });
    selection_ = notes;
    lifted_.reset();
    emit changed();
}

void NoteEditing::selectRange(int from, int to) {
    QList<int> notes(std::abs(to - from) + 1);
    std::iota(notes.begin(), notes.end(), std::min(from, to));
    select(notes);
}

NoteEditing::Lifted NoteEditing::lifted() const {
    if (lifted_)
        return *lifted_;
    Lifted parts{.others = {.finalRest = roll_.finalRest}};
    for (int index = 0; index < roll_.notes.size(); ++index)
        (std::ranges::binary_search(selection_, index) ? parts.notes : parts.others.notes) +=
            roll_.notes[index];
    return parts;
}

void NoteEditing::place(const Lifted& lifted, const QString& text, Step step) {
    Roll roll = lifted.others;
    for (const PlacedNote& note : lifted.notes)
        roll.place(note);
    if (!store(roll, text, step))
        return;
    QList<int> placed;
    for (const PlacedNote& note : lifted.notes)
        placed += int(std::ranges::lower_bound(roll.notes, note.start, {}, &PlacedNote::start) -
                      roll.notes.begin());
    select(placed);
    lifted_ = lifted;
}

void NoteEditing::insert(QList<PlacedNote> notes, int start, const QString& text) {
    if (notes.isEmpty())
        return;
    for (const PlacedNote& note : std::as_const(roll_.notes))
        if (note.start < start && start < note.end())
            start = note.end();
    const int shift = start - notes.first().start;
    for (PlacedNote& note : notes)
        note.start += shift;
    Roll others = roll_;
    others.makeRoom(start, notes.last().end());
    place({others, notes}, text, Step::Single);
}

void NoteEditing::removeSelected(const QString& text, Step step) {
    if (!selection_.isEmpty() && store(lifted().others, text, step))
        select({});
}

bool NoteEditing::store(const Roll& roll, const QString& text, Step step) {
    if (roll == roll_)
        return true;
    emit edited();
    Melody melody = document_.chosen<Melody>().content;
    melody.notes = roll.toNotes();
    return bool(document_.edit(melody, text, step));
}

} // namespace brick::editor
