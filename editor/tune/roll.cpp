#include "editor/tune/roll.h"

namespace brick::editor {

Roll Roll::of(const QList<Note>& notes) {
    Roll roll;
    int time = 0;
    for (const Note& note : notes) {
        if (note.pitch != kRest)
            roll.bars.append({time, note.ticks, note.pitch});
        time += note.ticks;
    }
    roll.finalRest = time - roll.end();
    return roll;
}

QList<Note> Roll::notes() const {
    QList<Note> notes;
    const auto rest = [&](int ticks) {
        for (; ticks > 0; ticks -= kLongestNote)
            notes.append({kRest, std::uint16_t(std::min(ticks, kLongestNote))});
    };
    int time = 0;
    for (const Bar& bar : bars) {
        rest(bar.start - time);
        notes.append({bar.pitch, std::uint16_t(bar.ticks)});
        time = bar.end();
    }
    rest(finalRest);
    return notes;
}

int Roll::place(Bar bar) {
    QList<Bar> before;
    QList<Bar> after;
    for (const Bar& other : std::as_const(bars)) {
        if (other.start < bar.start)
            before.append({other.start, std::min(other.ticks, bar.start - other.start), other.pitch});
        else if (const int start = std::max(other.start, bar.end()); other.end() > start)
            after.append({start, other.end() - start, other.pitch});
    }
    bars = before + QList{bar} + after;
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
