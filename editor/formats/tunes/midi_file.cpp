#include "editor/formats/tunes/midi_file.h"

#include <QMap>

namespace brick::editor::formats {
namespace {

class MidiParser {
public:
    explicit MidiParser(InputFile& input) : input_(input) {}

    MidiFile parse() {
        ByteCursor file(input_.bytes());
        // A RIFF file has a header of its own in front.
        file.take(input_.bytes().indexOf("MThd") + 4);
        ByteCursor header = file.part(file.bigEndian(4));
        const bool areSeparatePieces = header.bigEndian(2) == 2;
        const qint64 trackCount = header.bigEndian(2);
        readDivision(header);

        int track = 0;
        while (file.left() >= 8) {
            const bool isTrack = file.take(4) == QByteArrayView("MTrk");
            const qint64 stated = file.bigEndian(4);
            const ByteCursor chunk = file.part(std::min<qint64>(stated, file.left()));
            if (!isTrack)
                continue;
            checkLimit(++track, kMaxSongs, Formats::tr("tracks"));
            readTrack(chunk, track);
            if (areSeparatePieces)
                timeParts();
        }
        if (track < trackCount)
            input_.remark(Formats::tr("The file gives its number of tracks as %1, but holds %2.")
                              .arg(trackCount)
                              .arg(track));
        if (bendsPitch_)
            input_.remark(Formats::tr("Pitch bends were left out."));
        if (holdsPedal_)
            input_.remark(Formats::tr("The pedals were left out: a note ends when its key is released."));
        timeParts();
        return file_;
    }

private:
    static constexpr int kDrumChannel = 9;
    static constexpr double kDefaultBeatMs = 500;

    struct TickNote {
        int pitch;
        qint64 start;
        std::optional<qint64> end;
    };
    struct Key {
        /// The index of its latest note.
        qsizetype note = 0;
        /// Strikes that have had no release yet.
        int strikes = 0;
    };
    struct Channel {
        QList<TickNote> notes;
        /// By pitch.
        QMap<int, Key> keys;

        /// A key that is struck again ends its last note, whether or not a release follows for that.
        void strike(int pitch, qint64 now) {
            Key& key = keys[pitch];
            if (key.strikes++ > 0) {
                if (notes[key.note].start == now && !notes[key.note].end)
                    return;
                notes[key.note].end = notes[key.note].end.value_or(now);
            }
            key.note = notes.size();
            notes += {pitch, now};
        }

        void release(int pitch, qint64 now) {
            if (const auto key = keys.find(pitch); key != keys.end() && key->strikes > 0) {
                --key->strikes;
                notes[key->note].end = now;
            }
        }

        /// A note that is never released ends at the next one, or it would hide all the lower ones after it.
        QList<TickNote> endedNotes() const {
            QList<TickNote> ended = notes;
            std::optional<qint64> nextStart;
            for (qsizetype index = ended.size() - 1; index-- > 0;) {
                if (ended[index + 1].start > ended[index].start)
                    nextStart = ended[index + 1].start;
                if (!ended[index].end)
                    ended[index].end = nextStart;
            }
            return ended;
        }
    };
    struct Track {
        QString name;
        qint64 now = 0;
        quint8 runningStatus = 0;
        QMap<int, Channel> channels;
    };
    struct TickPart {
        QString name;
        QList<TickNote> notes;
        qint64 end;
    };
    struct Tempo {
        double beatMs = kDefaultBeatMs;
        double startMs = 0;
    };

    void readDivision(ByteCursor& header) {
        const auto high = qint8(header.byte());
        const int low = header.byte();
        // With time code, a tick is a part of a video frame, whatever the tempo.
        hasTimeCode_ = high < 0;
        const double framesPerSecond = high == -29 ? 29.97 : -high;
        ticksPerBeat_ = hasTimeCode_ ? framesPerSecond * low * kDefaultBeatMs / 1000 : high * 256 + low;
        if (ticksPerBeat_ <= 0)
            refuse(Formats::tr("the length of a tick is missing"), header.place());
    }

    static qint64 variableLengthNumber(ByteCursor& bytes) {
        qint64 value = 0;
        for (int count = 0; count < 4; ++count) {
            const quint8 byte = bytes.byte();
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80)
                return value;
        }
        refuse(Formats::tr("a number is too long"), bytes.place());
    }

    void readTrack(ByteCursor bytes, int number) {
        Track track;
        try {
            while (bytes.left() > 0 && readEvent(bytes, track)) {
                if (eventCount_ > kMaxFileNotes)
                    break;
            }
        } catch (const Failure& failure) {
            if (std::ranges::all_of(track.channels, &QList<TickNote>::isEmpty, &Channel::notes) &&
                parts_.isEmpty() && file_.parts.isEmpty())
                throw;
            input_.remark(Formats::tr("The rest of track %1 was left out: %2.")
                              .arg(number)
                              .arg(failure.problem.toString()));
        }
        checkLimit(eventCount_, kMaxFileNotes, Formats::tr("notes"));
        lastTick_ = std::max(lastTick_, track.now);
        for (const auto& [index, channel] : track.channels.asKeyValueRange()) {
            const QString name = track.name.isEmpty() ? Formats::tr("Track %1").arg(number) : track.name;
            parts_ += {track.channels.size() == 1
                           ? name
                           : Formats::tr("%1, channel %2").arg(name, QString::number(index + 1)),
                       channel.endedNotes(), track.now};
        }
    }

    /// False at the end of the track.
    bool readEvent(ByteCursor& bytes, Track& track) {
        track.now += variableLengthNumber(bytes);
        const bool isRunning = ByteCursor(bytes).byte() < 0x80;
        if (isRunning && track.runningStatus == 0)
            refuse(Formats::tr("an event has no status byte"), bytes.place());
        const quint8 status = isRunning ? track.runningStatus : bytes.byte();
        if (status == 0xff)
            return readMeta(bytes, track);
        if (status == 0xf0 || status == 0xf7) {
            bytes.take(variableLengthNumber(bytes));
        } else if (status > 0xf0) {
            // Messages for a live cable, which have no business in a file.
            bytes.take(status == 0xf2 ? 2 : int(status == 0xf1 || status == 0xf3));
        } else {
            // Against the standard, running status outlives the other events: real files rely on that.
            track.runningStatus = status;
            const int first = bytes.byte() & 0x7f;
            const int second = status >> 4 == 0xc || status >> 4 == 0xd ? 0 : bytes.byte();
            play(track, status, first, second);
        }
        return true;
    }

    bool readMeta(ByteCursor& bytes, Track& track) {
        enum { TrackName = 0x03, EndOfTrack = 0x2f, SetTempo = 0x51 };
        const int type = bytes.byte();
        if (type == EndOfTrack)
            return false;
        ByteCursor data = bytes.part(variableLengthNumber(bytes));
        if (type == TrackName && track.name.isEmpty())
            track.name = QString::fromUtf8(data.take(std::min<qsizetype>(data.left(), 200)))
                             .remove(u'\0')
                             .simplified();
        if (type == SetTempo && data.left() == 3 && !hasTimeCode_) {
            ++eventCount_;
            if (const quint32 microseconds = data.bigEndian(3); microseconds > 0)
                tempos_.insert(track.now, {microseconds / 1000.0});
        }
        return true;
    }

    void play(Track& track, int status, int key, int velocity) {
        enum { NoteOff = 0x8, NoteOn = 0x9, Controller = 0xb, PitchBend = 0xe };
        enum { Sustain = 64, Sostenuto = 66, AllSoundOff = 120, AllNotesOff = 123 };
        enum { NoBend = 0x40, PedalDown = 0x40 };
        const int type = status >> 4;
        const int index = status & 0xf;
        if (type == NoteOn && velocity > 0 && index == kDrumChannel) {
            file_.hasDrums = true;
        } else if (type == NoteOn && velocity > 0) {
            ++eventCount_;
            track.channels[index].strike(key, track.now);
        } else if (type == PitchBend) {
            bendsPitch_ = bendsPitch_ || (velocity != NoBend && index != kDrumChannel);
        } else if (type == Controller && (key == Sustain || key == Sostenuto)) {
            holdsPedal_ = holdsPedal_ || (velocity >= PedalDown && index != kDrumChannel);
        } else if (const auto channel = track.channels.find(index); channel == track.channels.end()) {
            return;
        } else if (type == NoteOn || type == NoteOff) {
            channel->release(key, track.now);
        } else if (type == Controller && (key == AllSoundOff || key == AllNotesOff)) {
            for (const Key& held : std::exchange(channel->keys, {}))
                channel->notes[held.note].end = channel->notes[held.note].end.value_or(track.now);
        }
    }

    /// Turns ticks into time, once every track that may hold a change of tempo has been read.
    void timeParts() {
        tempos_.insert(0, tempos_.value(0));
        const auto tempoAt = [&](qint64 tick) { return std::prev(std::as_const(tempos_).upperBound(tick)); };
        const auto timeFrom = [&](auto tempo, qint64 tick) {
            return tempo->startMs + double(tick - tempo.key()) * tempo->beatMs / ticksPerBeat_;
        };
        for (auto tempo = std::next(tempos_.begin()); tempo != tempos_.end(); ++tempo)
            tempo->startMs = timeFrom(std::prev(tempo), tempo.key());
        const auto timeOf = [&](qint64 tick) { return timeFrom(tempoAt(tick), tick); };

        qint64 firstTick = lastTick_;
        for (const TickPart& part : std::as_const(parts_))
            firstTick = std::min(firstTick, part.notes.first().start);
        if (file_.parts.isEmpty())
            file_.tempo = 60'000 / tempoAt(firstTick)->beatMs;
        for (const TickPart& part : std::exchange(parts_, {})) {
            MidiPart& timed = file_.parts.emplace_back(MidiPart{part.name});
            for (const TickNote& note : part.notes)
                timed.notes += {note.pitch, timeOf(note.start), timeOf(note.end.value_or(part.end))};
        }
        file_.lengthMs = std::max(file_.lengthMs, timeOf(std::exchange(lastTick_, 0)));
        tempos_.clear();
    }

    InputFile& input_;
    MidiFile file_;
    double ticksPerBeat_ = 0;
    bool hasTimeCode_ = false;
    bool bendsPitch_ = false;
    bool holdsPedal_ = false;
    /// Notes and changes of tempo.
    qint64 eventCount_ = 0;
    qint64 lastTick_ = 0;
    QList<TickPart> parts_;
    QMap<qint64, Tempo> tempos_;
};

} // namespace

MidiFile parseMidi(InputFile& input) {
    return MidiParser(input).parse();
}

} // namespace brick::editor::formats
