// RTTTL and the text of the phone's Composer, which spell a note almost alike.

#include "editor/formats/readers.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

struct NoteDefaults {
    int duration = 4;
    int octave = 6;
    int tempo = 63;
    /// The MIDI number of C in octave 0.
    int lowestC = 12;
};

/// Sharps and dots stand wherever people put them: 8#c.6, 8.c#6, 8c6#. and 8c_6. are one note.
std::optional<TimedNote> noteFrom(QStringView word, const NoteDefaults& defaults) {
    static const QRegularExpression pattern(
        uR"(^(\d{1,3})?[.#]{0,3}([a-hp-])(b?)[.#_]{0,3}(\d)?[.#_]{0,3}$)"_s, kAnyCase);
    const QRegularExpressionMatch match = pattern.match(word);
    const auto numberOr = [&](int group, int fallback) {
        return match.hasCaptured(group) ? match.capturedView(group).toInt() : fallback;
    };
    const int duration = numberOr(1, defaults.duration);
    if (!match.hasMatch() || duration == 0)
        return std::nullopt;
    constexpr double kWholeNoteBeats = 4;
    TimedNote note{.ms = kWholeNoteBeats * 60'000 / defaults.tempo / duration *
                         (2 - 1.0 / (1 << word.count(u'.')))};
    // H is the German B.
    const QChar letter = match.capturedView(2).front().toLower();
    const qsizetype semitone = QStringView(u"c d ef g a b").indexOf(letter == u'h' ? u'b' : letter);
    if (semitone >= 0)
        note.pitch = defaults.lowestC + 12 * numberOr(4, defaults.octave) + int(semitone) +
                     int(word.contains(u'#') || word.contains(u'_')) - int(match.capturedLength(3));
    return note;
}

/// Calls `visit` with each run of characters between separators.
template <class IsSeparator, class Visit>
void forEachWord(QStringView text, IsSeparator isSeparator, Visit visit) {
    for (auto at = std::find_if_not(text.begin(), text.end(), isSeparator); at != text.end();) {
        const auto end = std::find_if(at, text.end(), isSeparator);
        visit(QStringView(at, end));
        at = std::find_if_not(end, text.end(), isSeparator);
    }
}

bool isNoteGap(QChar symbol) {
    return symbol.isSpace() || symbol == u',';
}

/// A title or a comment, as against a line of notes with a slip in it.
bool isProse(QStringView line) {
    static const QRegularExpression comment(uR"(^\s*+(//|;|#\s++\S*[a-z]{2}|[-=*#]{3}))"_s, kAnyCase);
    static const QRegularExpression word(uR"(\p{L}{3})"_s);
    static const QRegularExpression notes(
        uR"(\b\d{1,2}[.#]*[a-hp-][.#\d]*+(?!\p{L})|(^|,)\s*+[a-hp][.#\d]*+\s*+(,|$))"_s, kAnyCase);
    return comment.match(line).hasMatch() || (word.match(line).hasMatch() && !notes.match(line).hasMatch());
}

/// The text of a file of ringtones, which knows where its words stand.
class RingtoneText {
public:
    explicit RingtoneText(Source& source) : text_(source.text()) {}

    const QString& text() const { return text_; }

    /// Turns titles and comments between two offsets into spaces.
    QStringView withoutProse(qsizetype begin, qsizetype end) {
        QChar* characters = text_.data();
        const QStringView part(characters + begin, characters + end);
        for (const QStringView line : part.tokenize(u'\n'))
            if (isProse(line))
                std::fill_n(characters + (line.data() - characters), line.size(), u' ');
        return part;
    }

    void add(Song& song, const TimedNote& note) {
        song.notes += note;
        if (++noteCount_ > kMaxFileNotes)
            checkLimit(noteCount_, kMaxFileNotes, Formats::tr("notes"));
    }

    /// `word` lies within text().
    void add(Song& song, QStringView word, const NoteDefaults& defaults) {
        const std::optional<TimedNote> note = noteFrom(word, defaults);
        if (!note)
            refuseAt(word, Formats::tr("'%1' is not a note").arg(excerpt(word)));
        add(song, *note);
    }

    [[noreturn]] void refuseAt(QStringView word, const QString& cause) const {
        refuse(cause, placeInText(text_, word.data() - text_.constData()));
    }

    bool isOverLimit() const { return noteCount_ > kMaxFileNotes; }

private:
    QString text_;
    qint64 noteCount_ = 0;
};

/// The part between a tune's name and its notes: ":d=4,o=5,b=100:", or "::".
const QRegularExpression& rtttlHeader() {
    static const QRegularExpression pattern(
        uR"((?::\s{0,99}+|^[ \t]*+(?=[dob]\s?=))((?:[a-z]{1,9}+\s*+=\s*+\w*+[\s,;]*+){1,9}+):?)"
        uR"(|:[ \t]*+:(?=\s*+[\d.#]{0,4}[a-hp][\d.#]*+\s*+(?:,|$)))"_s,
        kAnyCase | QRegularExpression::MultilineOption);
    return pattern;
}

NoteDefaults rtttlDefaults(const RingtoneText& file, QStringView settings) {
    static const QRegularExpression pattern(uR"(([a-z]++)\s*+=\s*+(\w*))"_s, kAnyCase);
    NoteDefaults defaults;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(settings)) {
        const QString key = match.captured(1).toLower();
        int* value = key == u"d"                    ? &defaults.duration
                     : key == u"o"                  ? &defaults.octave
                     : key == u"b" || key == u"bpm" ? &defaults.tempo
                                                    : nullptr;
        if (value == nullptr || match.capturedLength(2) == 0)
            continue;
        bool isNumber = false;
        *value = match.capturedView(2).toInt(&isNumber);
        if (!isNumber || (key == u"o" ? *value > 9 : *value == 0 || *value > 9999))
            file.refuseAt(settings.sliced(match.capturedStart()),
                          Formats::tr("'%1' is out of range").arg(excerpt(match.capturedView())));
    }
    return defaults;
}

Song rtttlSong(RingtoneText& file, const QRegularExpressionMatch& header, qsizetype end) {
    const QStringView body = file.withoutProse(header.capturedEnd(), end);
    const NoteDefaults defaults =
        rtttlDefaults(file, QStringView(file.text()).sliced(header.capturedStart(), header.capturedLength()));
    Song song{.tempo = double(defaults.tempo)};
    const auto isComma = [](QChar symbol) { return QStringView(u",;:\"").contains(symbol); };
    forEachWord(body, isComma, [&](QStringView item) {
        // Mail programs wrap lines in the middle of a note; people leave out the comma at a line's end.
        bool isWrapped = false;
        if (std::ranges::any_of(item.trimmed(), isNoteGap))
            forEachWord(item, isNoteGap,
                        [&](QStringView word) { isWrapped = isWrapped || !noteFrom(word, defaults); });
        const auto mended =
            isWrapped ? noteFrom(item.toString().simplified().remove(u' '), defaults) : std::nullopt;
        if (mended)
            file.add(song, *mended);
        else
            forEachWord(item, isNoteGap, [&](QStringView word) { file.add(song, word, defaults); });
    });
    if (song.notes.isEmpty())
        file.refuseAt(body, Formats::tr("the tune has no notes"));
    return song;
}

} // namespace

bool isRtttl(Source& source) {
    static const QRegularExpression known(uR"(\b[dob]\s*=|:\s*:)"_s, kAnyCase);
    return rtttlHeader().match(source.text()).captured().contains(known);
}

Content readRtttl(Source& source) {
    const QString& text = source.text();
    QList<QRegularExpressionMatch> headers;
    QList<qsizetype> starts;
    for (const QRegularExpressionMatch& header : rtttlHeader().globalMatch(text)) {
        // A name starts its line, unless the tune before it is on that line too.
        const qsizetype floor = headers.isEmpty() ? 0 : headers.last().capturedEnd();
        const QStringView before = QStringView(text).sliced(floor, header.capturedStart() - floor);
        const bool startsLine = headers.isEmpty() || before.contains(u'\n');
        starts += floor + before.lastIndexOf(startsLine ? u'\n' : u' ') + 1;
        headers += header;
        checkLimit(headers.size(), kMaxSongs, Formats::tr("tunes"));
    }
    starts += text.size();

    RingtoneText file(source);
    Songbook book;
    QList<Problem> problems;
    constexpr int kMostProblems = 20;
    for (qsizetype index = 0; index < headers.size(); ++index) {
        try {
            Song song = rtttlSong(file, headers[index], starts[index + 1]);
            song.name = text.sliced(starts[index], headers[index].capturedStart() - starts[index])
                            .section(u'"', -1)
                            .replace(u':', u' ')
                            .simplified();
            book.songs += song;
        } catch (const Problem& problem) {
            // One bad tune need not cost the rest of a collection.
            problems += problem;
            if (file.isOverLimit() || problems.size() == kMostProblems)
                throw;
            source.remark(Formats::tr("Tune %1 was left out: %2.").arg(index + 1).arg(problem.toString()));
        }
    }
    if (book.songs.isEmpty())
        throw problems.value(0, {Formats::tr("the tune has no notes")});
    return book;
}

bool isComposer(Source& source) {
    constexpr int kReach = 2000;
    int notes = 0;
    int others = 0;
    for (const QStringView line : QStringView(source.text()).left(kReach).split(u'\n'))
        if (!isProse(line))
            forEachWord(line, isNoteGap, [&](QStringView word) {
                ++(word.front().isDigit() && noteFrom(word, {}) ? notes : others);
            });
    return notes > others;
}

Content readComposer(Source& source) {
    static const QRegularExpression tempoPattern(
        uR"(\(?\b(?:tempo|bpm)\W{0,3}([1-9]\d{1,2})\b(?: ?bpm)?\)?|\(?\b([1-9]\d{1,2}) ?bpm\b\)?)"_s,
        kAnyCase);
    const QRegularExpressionMatch tempo = tempoPattern.match(source.text());
    NoteDefaults defaults{.octave = 1, .tempo = 120, .lowestC = 60};
    if (tempo.hasMatch())
        defaults.tempo = tempo.capturedView(tempo.lastCapturedIndex()).toInt();
    else
        source.remark(Formats::tr("The text gives no tempo."));

    RingtoneText file(source);
    Song song{.tempo = double(defaults.tempo)};
    forEachWord(file.withoutProse(0, file.text().size()), isNoteGap, [&](QStringView word) {
        const qsizetype at = word.data() - file.text().constData();
        if (at < tempo.capturedStart() || at >= tempo.capturedEnd())
            file.add(song, word, defaults);
    });
    if (song.notes.isEmpty())
        refuse(Formats::tr("the tune has no notes"));
    return Songbook{{song}};
}

} // namespace brick::editor::formats
