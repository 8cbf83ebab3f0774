#include "editor/tune/roll.h"

#include "pack/note_names.h"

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

void Roll::place(PlacedNote note) {
    QList<PlacedNote> before;
    QList<PlacedNote> after;
    for (const PlacedNote& other : std::as_const(notes)) {
        if (other.start < note.start)
            before.append({other.start, std::min(other.ticks, note.start - other.start), other.pitch});
        else if (const int start = std::max(other.start, note.end()); other.end() > start)
            after.append({start, other.end() - start, other.pitch});
    }
    notes = before + QList{note} + after;
}

void Roll::makeRoom(int start, int end) {
    const auto first = std::ranges::lower_bound(notes, start, {}, &PlacedNote::start);
    const int ticks = first == notes.end() ? 0 : std::max(end - first->start, 0);
    std::for_each(first, notes.end(), [ticks](PlacedNote& note) { note.start += ticks; });
}

QString textOf(const QList<PlacedNote>& notes) {
    Roll roll;
    for (const PlacedNote& note : notes)
        roll.notes.append({note.start - notes.first().start, note.ticks, note.pitch});
    QStringList items;
    for (const Note& note : roll.toNotes())
        items += pitchName(note.pitch) + u' ' + QString::number(note.ticks);
    return items.join(u", ");
}

QList<PlacedNote> notesFromText(const QString& text) {
    constexpr int kLongestText = 32 * limits::kNotes;
    const QStringList words =
        text.left(kLongestText).remove(u'"').replace(u',', u' ').simplified().split(u' ');
    QList<Note> sequence;
    for (qsizetype index = 0; index < words.size(); index += 2) {
        const auto pitch = pitchNamed(words[index]);
        sequence.append({pitch.value_or(kRest), words.value(index + 1).toUShort()});
        if (!pitch || !sequence.last().isPlayable())
            return {};
    }
    return Roll::of(sequence).notes;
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
