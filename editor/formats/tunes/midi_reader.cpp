// Makes one voice of each part of a MIDI file, and picks the likeliest melody.

#include "editor/formats/tunes/midi_file.h"
#include "editor/formats/tunes/tune_formats.h"

#include <cmath>

namespace brick::editor::formats {
namespace {

/// The top note of each chord. A note that only laps over the end of the last one is legato, and is kept.
QList<MidiNote> topVoice(QList<MidiNote> notes) {
    // A hand never strikes a chord's keys quite together.
    constexpr double kChordSpreadMs = 30;
    std::ranges::stable_sort(notes, {}, &MidiNote::startMs);
    QList<MidiNote> voice;
    for (const MidiNote& note : std::as_const(notes)) {
        if (!voice.isEmpty() && note.startMs < voice.last().endMs) {
            MidiNote& last = voice.last();
            const double overlap = std::min(last.endMs, note.endMs) - note.startMs;
            const double lead = note.startMs - last.startMs;
            const bool isChord = lead < kChordSpreadMs && overlap > lead;
            const bool isCovered = overlap > (note.endMs - note.startMs) / 2;
            if (isChord ? note.pitch <= last.pitch : isCovered && note.pitch < last.pitch)
                continue;
            if (isChord) {
                last = {note.pitch, last.startMs, note.endMs};
                continue;
            }
            last.endMs = note.startMs;
        }
        voice += note;
    }
    return voice;
}

Song songOf(const MidiPart& part, const MidiFile& file) {
    const QList<MidiNote> voice = topVoice(part.notes);
    Song song{.name = part.name, .tempo = file.tempo};
    if (voice.size() < part.notes.size())
        song.remarks += Formats::tr("Chords were reduced to their top note. Notes left out: %1.")
                            .arg(part.notes.size() - voice.size());
    const double barMs = 4 * 60'000 / file.tempo;
    double now = 0;
    if (voice.first().startMs >= barMs) {
        now = voice.first().startMs;
        song.remarks += Formats::tr("The silence before the first note was left out.");
    }
    for (const MidiNote& note : voice) {
        if (note.startMs > now)
            song.notes += {std::nullopt, note.startMs - now};
        song.notes += {note.pitch, note.endMs - note.startMs};
        now = note.endMs;
    }
    song.endSilenceMs = file.lengthMs - now < barMs ? file.lengthMs - now : 0;
    return song;
}

/// A melody is high, moves often, and is sometimes named as such.
double melodyScore(const Song& song) {
    int count = 0;
    double pitches = 0;
    for (const TimedNote& note : song.notes) {
        count += int(note.pitch.has_value());
        pitches += note.pitch.value_or(0);
    }
    const bool isNamed =
        std::ranges::any_of(std::array{u"melod", u"vocal", u"lead", u"soprano"},
                            [&](QStringView word) { return song.name.contains(word, Qt::CaseInsensitive); });
    return pitches / count + 6 * std::log2(count) + (isNamed ? 24 : 0);
}

} // namespace

bool isMidi(InputFile& input) {
    return input.bytes().startsWith(QByteArrayView("MThd\0", 5)) ||
           (input.bytes().startsWith("RIFF") && input.bytes().mid(8, 4) == "RMID");
}

FileContent readMidi(InputFile& input) {
    const MidiFile file = parseMidi(input);
    if (file.parts.isEmpty())
        refuse(file.hasDrums ? Formats::tr("the file holds only drums, which the buzzer cannot play")
                             : Formats::tr("the tune has no notes"));
    if (file.hasDrums)
        input.remark(Formats::tr("The drums were left out."));
    checkLimit(file.parts.size(), kMaxSongs, Formats::tr("tracks"));

    SongList songList;
    MidiPart all{Formats::tr("All tracks")};
    QList<double> scores;
    for (const MidiPart& part : file.parts) {
        songList.songs += songOf(part, file);
        scores += melodyScore(songList.songs.last());
        all.notes += part.notes;
    }
    songList.melody = int(std::ranges::max_element(scores) - scores.begin());
    if (file.parts.size() > 1) {
        // Tracks that take turns are one melody.
        if (topVoice(all.notes).size() == all.notes.size())
            songList.melody = int(songList.songs.size());
        songList.songs += songOf(all, file);
    }
    return songList;
}

} // namespace brick::editor::formats
