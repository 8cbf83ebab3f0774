#include "editor/tune/roll.h"

namespace brick::editor {

Roll Roll::of(const QList<Note>& sequence) {
    Roll roll;
    int time = 0;
    for (const Note& note : sequence) {
        if (note.pitch != kRest)
            roll.notes.append({time, note.ticks, note.pitch});
        time += note.ticks;
    }
    roll.finalRest = time - roll.end();
    return roll;
}

QList<Note> Roll::toNotes() const {
    QList<Note> sequence;
    const auto rest = [&](int ticks) {
        for (; ticks > 0; ticks -= kLongestNote)
            sequence.append({kRest, std::uint16_t(std::min(ticks, kLongestNote))});
    };
    int time = 0;
    for (const PlacedNote& note : notes) {
        rest(note.start - time);
        sequence.append({note.pitch, std::uint16_t(note.ticks)});
        time = note.end();
    }
    rest(finalRest);
    return sequence;
}

int Roll::place(PlacedNote note) {
    QList<PlacedNote> before;
    QList<PlacedNote> after;
    for (const PlacedNote& other : std::as_const(notes)) {
        if (other.start < note.start)
            before.append({other.start, std::min(other.ticks, note.start - other.start), other.pitch});
        else if (const int start = std::max(other.start, note.end()); other.end() > start)
            after.append({start, other.end() - start, other.pitch});
    }
    notes = before + QList{note} + after;
    return int(before.size());
}

std::optional<Melody> transposed(Melody melody, int semitones) {
    for (Note& note : melody.notes) {
        if (note.pitch == kRest)
            continue;
        const int pitch = note.pitch + semitones;
        if (pitch < kLowestPitch || pitch > kHighestPitch)
            return std::nullopt;
        note.pitch = Pitch(pitch);
    }
    return melody;
}

} // namespace brick::editor
