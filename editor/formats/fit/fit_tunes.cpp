#include "editor/formats/fit/fitters.h"

#include <cmath>
#include <numeric>

namespace brick::editor::formats {
namespace {

bool isInBuzzerRange(int pitch) {
    return pitch >= kLowestPitch && pitch <= kHighestPitch;
}

/// The least shift by whole octaves that brings the most notes within the buzzer's reach.
int proposedShift(const Song& song) {
    return std::ranges::min(std::array{0, 12, -12, 24, -24, 36, 48}, {}, [&](int shift) {
        return std::ranges::count_if(song.notes, [&](const TimedNote& note) {
            return note.pitch && !isInBuzzerRange(*note.pitch + shift);
        });
    });
}

Melody melodyOf(const Song& song, int shift, std::optional<int> chosenTempo, QStringList& remarks) {
    double tempo = song.tempo;
    while (!chosenTempo && std::round(tempo) > limits::kFastestTempo)
        tempo /= 2;
    while (!chosenTempo && std::round(tempo) < limits::kSlowestTempo)
        tempo *= 2;
    Melody melody{.tempo = chosenTempo.value_or(int(std::lround(tempo)))};

    QList<TimedNote> notes = song.notes;
    notes += {std::nullopt, song.endSilenceMs};
    constexpr qint64 kLongestNote = std::numeric_limits<decltype(Note::ticks)>::max();
    double exactTicks = 0;
    qint64 writtenTicks = 0;
    int folded = 0;
    int dropped = 0;
    for (const TimedNote& note : std::as_const(notes)) {
        // Rounding totals, not notes, keeps a long tune in time.
        exactTicks += note.ms * tempo * Note::kTicksPerBeat / 60'000;
        qint64 ticks =
            std::max<qint64>(std::llround(std::min(exactTicks, 1e15)) - writtenTicks, note.pitch ? 1 : 0);
        writtenTicks += ticks;
        int pitch = note.pitch.value_or(0) + shift;
        folded += int(note.pitch && !isInBuzzerRange(pitch));
        while (!isInBuzzerRange(pitch))
            pitch += pitch < kLowestPitch ? 12 : -12;
        for (; ticks > 0 && melody.notes.size() < limits::kNotes; ticks -= kLongestNote)
            melody.notes += {note.pitch ? Pitch(pitch) : kRest, std::uint16_t(std::min(ticks, kLongestNote))};
        dropped += int(ticks > 0);
    }
    if (shift != 0)
        remarks += Formats::tr("Transposed by %1 semitones.").arg(QString::asprintf("%+d", shift));
    if (folded > 0)
        remarks += Formats::tr("Notes moved by octaves into the buzzer's range, C3 to B8: %1.").arg(folded);
    if (dropped > 0)
        remarks += Formats::tr("A tune holds %1 notes and rests. Left out at the end: %2.")
                       .arg(limits::kNotes)
                       .arg(dropped);
    return melody;
}

/// The first tune to claim an event plays it, so the others must let go.
void takeOverEvents(Fitted& fitted) {
    for (Asset<Melody>& tune : fitted.pack.tunes) {
        if ((tune.content.events.bits & fitted.choices.events.bits) == 0)
            continue;
        tune.content.events.bits &= ~fitted.choices.events.bits;
        fitted.remarks +=
            Formats::tr("'%1' stays in the pack, but no longer plays this part.").arg(tune.name);
    }
}

} // namespace

void fitTunes(const SongList& songList, const QString& fileName, Fitted& fitted) {
    Choices& choices = fitted.choices;
    const QList<int> chosen = chosenOr(choices.songs, [&] {
        QList<int> all(songList.songs.size());
        std::iota(all.begin(), all.end(), 0);
        return songList.melody || choices.replaces ? QList{songList.melody.value_or(0)} : all;
    });
    if (chosen.isEmpty())
        refuse(Formats::tr("no tune is chosen"));
    if (choices.replaces && chosen.size() > 1)
        refuse(Formats::tr("only one tune can replace another"));
    if (std::ranges::max(chosen) >= songList.songs.size())
        refuse(Formats::tr("its last tune or track is number %1").arg(songList.songs.size()));
    if (songList.melody && songList.songs.size() > 1 && chosen.size() == 1 &&
        chosen.first() + 1 < songList.songs.size())
        fitted.remarks +=
            Formats::tr("'%1' is the melody. Tracks left out: %2.")
                .arg(songList.songs[chosen.first()].name, QString::number(songList.songs.size() - 2));
    prepareToAdd(fitted, AssetKind::Tune);
    if (!choices.replaces)
        takeOverEvents(fitted);
    else if (!songList.melody && songList.songs.size() > 1)
        fitted.remarks += Formats::tr("Other tunes left out: %1.").arg(songList.songs.size() - 1);

    // An entry, the longest name and a header.
    constexpr int kTuneOverhead = 12 + 4 * limits::kNameLength;
    int room = roomIn(fitted);
    for (const int index : chosen) {
        const Song& song = songList.songs[index];
        QStringList remarks = song.remarks;
        const int shift = choices.transpose.value_or(proposedShift(song));
        Melody melody = melodyOf(song, shift, choices.tempo, remarks);
        room -= kTuneOverhead + 4 * int(melody.notes.size());
        if (!fitted.added.isEmpty() &&
            (room < 0 || fitted.pack.tunes.size() == limits::kAssets[int(AssetKind::Tune)])) {
            fitted.remarks +=
                Formats::tr("The pack is full. Tunes left out: %1.").arg(chosen.size() - fitted.added.size());
            break;
        }
        QString name = song.name.isEmpty() || (songList.melody && chosen.size() == 1 && !fileName.isEmpty())
                           ? fileName
                           : song.name;
        if (chosen.size() == 1) {
            name = chosenOr(choices.name, [&] { return name; });
            choices.transpose = shift;
            choices.tempo = melody.tempo;
        }
        if (fitted.added.isEmpty())
            melody.events = choices.events;
        addAsset(fitted, name, melody);
        for (const QString& remark : std::as_const(remarks))
            fitted.remarks += chosen.size() == 1
                                  ? remark
                                  : Formats::tr("%1: %2").arg(fitted.pack.tunes.last().name, remark);
    }
    fitted.needsNoDialog = songList.songs.size() == 1;
}

} // namespace brick::editor::formats
