#include "editor/formats/tunes/tune_formats.h"

#include <QDataStream>

#include <cmath>

namespace brick::editor::formats {
namespace {

constexpr int kWholeNoteTicks = 4 * Note::kTicksPerBeat;

/// A length that RTTTL can spell.
struct NoteValue {
    int duration = 4;
    bool isDotted = false;

    double ticks() const { return double(kWholeNoteTicks) / duration * (isDotted ? 1.5 : 1); }
};

/// Longest first.
constexpr auto kNoteValues = std::to_array<NoteValue>(
    {{1, true}, {1}, {2, true}, {2}, {4, true}, {4}, {8, true}, {8}, {16, true}, {16}, {32, true}, {32}});

struct Spelling {
    int tempo = 0;
    QList<std::pair<Pitch, NoteValue>> notes;
    /// The sum of every note's error, in the tune's own ticks.
    double error = 0;
};

Spelling spell(const Melody& melody, double pace) {
    Spelling spelling{int(melody.tempo * pace)};
    for (const Note& note : melody.notes) {
        double left = note.ticks * pace;
        // A rest can be made of any number of pieces. A note is cut only if it is too long, since each
        // piece is struck anew.
        for (bool goesOn = true; goesOn;) {
            const NoteValue value = *std::ranges::min_element(kNoteValues, {}, [&](NoteValue candidate) {
                const bool overshoots = note.pitch == kRest && candidate.ticks() > left;
                return std::pair(overshoots, std::abs(candidate.ticks() - left));
            });
            spelling.notes += {note.pitch, value};
            left -= value.ticks();
            goesOn = left >= (note.pitch == kRest ? kNoteValues.back().ticks() : kWholeNoteTicks / 4.0);
        }
        spelling.error += std::abs(left) / pace;
    }
    return spelling;
}

/// Twice the tempo with notes twice as long is the same tune, and may be one that RTTTL can spell.
Spelling bestSpelling(const Melody& melody) {
    Spelling best = spell(melody, 1);
    for (const double pace : {2.0, 3.0, 4.0, 6.0, 0.5}) {
        const double tempo = melody.tempo * pace;
        if (best.error == 0 || tempo != std::floor(tempo) || tempo < limits::kSlowestTempo ||
            tempo > limits::kFastestTempo)
            continue;
        if (Spelling other = spell(melody, pace); other.error < best.error)
            best = std::move(other);
    }
    return best;
}

QByteArray midiQuantity(quint32 value) {
    QByteArray bytes(1, char(value & 0x7f));
    while ((value >>= 7) != 0)
        bytes.prepend(char(0x80 | (value & 0x7f)));
    return bytes;
}

QByteArray midiBytes(std::initializer_list<int> values) {
    QByteArray bytes;
    for (const int value : values)
        bytes += char(value);
    return bytes;
}

} // namespace

Exported writeRtttl(const Asset<Melody>& tune, const ExportOptions& /*options*/) {
    if (tune.content.notes.isEmpty())
        refuse(Formats::tr("the tune has no notes"));
    constexpr std::array kNames{"c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"};
    constexpr int kDefaultOctave = 5;
    const Spelling spelling = bestSpelling(tune.content);
    QByteArrayList notes;
    bool fitsPhones = true;
    for (const auto& [pitch, value] : spelling.notes) {
        const int octave = pitch == kRest ? kDefaultOctave : pitch / 12 - 1;
        fitsPhones = fitsPhones && octave >= 4 && octave <= 7;
        notes += (value.duration == NoteValue().duration ? "" : QByteArray::number(value.duration)) +
                 (pitch == kRest ? "p" : kNames[pitch % 12]) + (value.isDotted ? "." : "") +
                 (octave == kDefaultOctave ? "" : QByteArray::number(octave));
    }
    QString name = tune.name.simplified();
    name.removeIf([](QChar symbol) { return QStringView(u":,=\"").contains(symbol); });
    Exported exported{name.toUtf8() + ":d=4,o=5,b=" + QByteArray::number(spelling.tempo) + ':' +
                      notes.join(',') + '\n'};
    if (spelling.error > 0)
        exported.remarks +=
            Formats::tr("Some lengths were rounded to ones that RTTTL has; MIDI keeps them exactly.");
    if (spelling.notes.size() > tune.content.notes.size())
        exported.remarks += Formats::tr("Long notes or rests were written in several pieces.");
    if (!fitsPhones)
        exported.remarks +=
            Formats::tr("Some notes lie outside octaves 4 to 7, which are all that phones play.");
    return exported;
}

Exported writeMidi(const Asset<Melody>& tune, const ExportOptions& /*options*/) {
    enum {
        Meta = 0xff,
        TrackName = 0x03,
        SetTempo = 0x51,
        EndOfTrack = 0x2f,
        Program = 0xc0,
        SquareLead = 80,
        NoteOn = 0x90,
        NoteOff = 0x80,
        Velocity = 100
    };
    const int beatMicroseconds = int(std::lround(60e6 / tune.content.tempo));
    const QByteArray name = tune.name.toUtf8();
    QByteArray track =
        midiBytes({0, Meta, TrackName}) + midiQuantity(name.size()) + name +
        midiBytes({0, Meta, SetTempo, 3, beatMicroseconds >> 16, beatMicroseconds >> 8, beatMicroseconds}) +
        midiBytes({0, Program, SquareLead});
    quint32 silence = 0;
    for (const Note& note : tune.content.notes) {
        if (note.pitch == kRest)
            silence += note.ticks;
        else
            track += midiQuantity(std::exchange(silence, 0)) + midiBytes({NoteOn, note.pitch, Velocity}) +
                     midiQuantity(note.ticks) + midiBytes({NoteOff, note.pitch, 0});
    }
    track += midiQuantity(silence) + midiBytes({Meta, EndOfTrack, 0});

    Exported exported;
    QDataStream stream(&exported.bytes, QDataStream::WriteOnly);
    stream.writeRawData("MThd", 4);
    stream << quint32(6) << quint16(0) << quint16(1) << quint16(Note::kTicksPerBeat);
    stream.writeRawData("MTrk", 4);
    stream << track;
    return exported;
}

} // namespace brick::editor::formats
