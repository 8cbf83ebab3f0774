#pragma once

// A tune as notes at places in time, which is how a piano roll shows it. The rests are the gaps.

#include "pack/pack.h"

namespace brick::editor {

struct PlacedNote {
    int start = 0;
    int ticks = Note::kTicksPerBeat;
    Pitch pitch = kLowestPitch;

    int end() const { return start + ticks; }

    friend bool operator==(PlacedNote, PlacedNote) = default;
};

struct Roll {
    static constexpr int kLongestNote = std::numeric_limits<decltype(Note::ticks)>::max();

    /// In order, and never overlapping.
    QList<PlacedNote> notes;
    /// The silence after the last note, which counts when a tune loops.
    int finalRest = 0;

    static Roll of(const QList<Note>& sequence);
    QList<Note> toNotes() const;

    int end() const { return notes.isEmpty() ? 0 : notes.last().end(); }

    /// There is one voice, so what `note` overlaps is cut short or dropped.
    void place(PlacedNote note);
    /// Moves the notes that start at `start` or later, just far enough for them to start at `end`.
    void makeRoom(int start, int end);

    friend bool operator==(const Roll&, const Roll&) = default;
};

/// From the first note on, as in a pack file: "C6 240, rest 120, E6 240".
QString textOf(const QList<PlacedNote>& notes);
/// Nothing unless the text is such a list. It may have a pack file's quotes and line breaks.
QList<PlacedNote> notesFromText(const QString& text);

/// None if a note would leave the buzzer's range.
std::optional<Melody> transposed(Melody melody, int semitones);

} // namespace brick::editor
