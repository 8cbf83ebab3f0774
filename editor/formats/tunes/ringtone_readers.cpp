// RTTTL, Flipper's music and the text of the phone's Composer, which spell a note almost alike.

#include "editor/formats/tunes/tune_formats.h"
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
    const QRegularExpressionMatch match = pattern.match(word.toString());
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
    const QString text = line.toString();
    return text.contains(comment) || (text.contains(word) && !text.contains(notes));
}

/// The text of a file of ringtones, which knows where its words stand.
class RingtoneText {
public:
    explicit RingtoneText(InputFile& input) : input_(input), text_(input.text()) {}

    void remark(const QString& sentence) const { input_.remark(sentence); }

    const QString& text() const { return text_; }

    /// Turns titles and comments between two offsets into spaces.
    QStringView blankOutProse(qsizetype begin, qsizetype end) {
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
    InputFile& input_;
    QString text_;
    qint64 noteCount_ = 0;
};

/// The part between a tune's name and its notes: ":d=4,o=5,b=100:", ":d4,o5,b100:" or "::".
const QRegularExpression& rtttlHeader() {
    static const QRegularExpression pattern(
        uR"(:(?:[ \t]*+(?:\w{1,9}+[ \t]*+=[ \t]*+[\w.-]*+|(?:[dobls]|bpm) ?\d++)[ \t,;]*+){1,9}+:)"
        uR"(|(?::\s{0,99}+|^[ \t]*+(?=[dob]\s?=))((?:[a-z]{1,9}+\s*+=\s*+\w*+[\s,;]*+){1,9}+):?)"
        uR"(|:[ \t]*+:(?=\s*+[\d.#]{0,4}[a-hp][\d.#]*+\s*+(?:,|$)))"_s,
        kAnyCase | QRegularExpression::MultilineOption);
    return pattern;
}

/// Where a tune's parts lie in the text.
struct RtttlSpan {
    qsizetype name = 0;
    qsizetype header = 0;
    qsizetype notes = 0;
    qsizetype end = 0;
    /// Null unless the tune is a string in a program.
    QChar quote;
};

/// The offset of the quote that opens the string which `before` ends in, or -1.
qsizetype openingQuote(const QString& before) {
    static const QRegularExpression single(uR"([=(,[]\s*+\K'[^']*+$)"_s);
    return before.count(u'"') % 2 == 1 ? before.lastIndexOf(u'"') : before.indexOf(single);
}

/// The end of a string, and of any that follow it at once, since C and Python join those.
qsizetype endOfString(QStringView text, const RtttlSpan& tune) {
    for (qsizetype at = tune.notes;;) {
        const qsizetype closing = text.first(tune.end).indexOf(tune.quote, at);
        if (closing < 0)
            return tune.end;
        at = closing + 1;
        while (at < tune.end && (text[at].isSpace() || text[at] == u'\\' || text[at] == u'+'))
            ++at;
        if (at == tune.end || text[at++] != tune.quote)
            return closing;
    }
}

QList<RtttlSpan> findTunes(const QString& text) {
    static const QRegularExpression known(uR"(\b(?:[dob]|bpm)\s*+[=\d]|:\s*:)"_s, kAnyCase);
    QList<RtttlSpan> tunes;
    for (const QRegularExpressionMatch& header : rtttlHeader().globalMatch(text)) {
        const bool isStatement = header.capturedView().trimmed().endsWith(u';');
        if (isStatement || !header.captured().contains(known))
            continue;
        // A name starts its line, unless the tune before it is on that line too.
        const qsizetype from = tunes.isEmpty() ? 0 : tunes.last().notes;
        const QStringView gap = QStringView(text).sliced(from, header.capturedStart() - from);
        const bool startsLine = tunes.isEmpty() || gap.contains(u'\n');
        RtttlSpan tune{from + gap.lastIndexOf(startsLine ? u'\n' : u' ') + 1, header.capturedStart(),
                       header.capturedEnd(), text.size()};
        qsizetype start = tune.name;
        const qsizetype quote = startsLine ? openingQuote(text.sliced(start, tune.header - start))
                                : tunes.last().quote.isNull() ? -1
                                                              : gap.lastIndexOf(tunes.last().quote);
        if (quote >= 0) {
            start = (startsLine ? start : from) + quote;
            tune.quote = text[start];
            tune.name = start + 1;
        }
        if (!tunes.isEmpty())
            tunes.last().end =
                startsLine && tunes.last().quote.isNull() ? from + gap.lastIndexOf(u'\n') : start;
        tunes += tune;
        checkLimit(tunes.size(), kMaxSongs, Formats::tr("tunes"));
    }
    for (RtttlSpan& tune : tunes)
        if (!tune.quote.isNull())
            tune.end = endOfString(text, tune);
    return tunes;
}

/// `settings` lies within the file's text.
void applySettings(const RingtoneText& file, QStringView settings, NoteDefaults& defaults) {
    static const QRegularExpression pattern(uR"((?|([a-z]++) ?(\d++)(?!=)|(\w++)\s*+[=:]\s*+([\w.-]*+)))"_s,
                                            kAnyCase);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(settings.toString())) {
        const QString key = match.captured(1).toLower();
        int* value = key == u"d" || key == u"duration" ? &defaults.duration
                     : key == u"o" || key == u"octave" ? &defaults.octave
                     : key == u"b" || key == u"bpm"    ? &defaults.tempo
                                                       : nullptr;
        if (value == nullptr)
            file.remark(Formats::tr("The setting '%1' was left out.").arg(excerpt(match.capturedView())));
        if (value == nullptr || match.capturedLength(2) == 0)
            continue;
        bool isNumber = false;
        *value = match.capturedView(2).toInt(&isNumber);
        if (!isNumber ||
            (value == &defaults.octave ? *value < 0 || *value > 9 : *value <= 0 || *value > 9999))
            file.refuseAt(settings.sliced(match.capturedStart()),
                          Formats::tr("'%1' is out of range").arg(excerpt(match.capturedView())));
    }
}

/// The notes between two offsets. Settings among them hold for the notes that follow.
Song songBetween(RingtoneText& file, qsizetype begin, qsizetype end, NoteDefaults defaults) {
    const QStringView body = file.blankOutProse(begin, end);
    Song song{.tempo = double(defaults.tempo)};
    const auto isComma = [](QChar symbol) { return QStringView(u",;:\"'\\+").contains(symbol); };
    forEachWord(body, isComma, [&](QStringView item) {
        static const QRegularExpression setting(uR"(^\s*+(?:[a-z]++\s*+=\s*+\w++|o\d)\s*+$)"_s, kAnyCase);
        if ((item.contains(u'=') || item.contains(u'o', Qt::CaseInsensitive)) &&
            item.toString().contains(setting))
            return applySettings(file, item, defaults);
        // Mail programs wrap lines in the middle of a note; people leave out the comma at a line's end.
        bool isWrapped = false;
        if (std::ranges::any_of(item.trimmed(), isNoteGap))
            forEachWord(item, isNoteGap,
                        [&](QStringView word) { isWrapped = isWrapped || !noteFrom(word, defaults); });
        const auto joined =
            isWrapped ? noteFrom(item.toString().simplified().remove(u' '), defaults) : std::nullopt;
        if (joined)
            file.add(song, *joined);
        else
            forEachWord(item, isNoteGap, [&](QStringView word) { file.add(song, word, defaults); });
    });
    if (song.notes.isEmpty())
        file.refuseAt(body, Formats::tr("the tune has no notes"));
    return song;
}

} // namespace

bool isRtttl(InputFile& input) {
    return !findTunes(input.text()).isEmpty();
}

FileContent readRtttl(InputFile& input) {
    const QList<RtttlSpan> tunes = findTunes(input.text());
    if (!tunes.isEmpty() && !tunes.first().quote.isNull() && input.text().count(u'\n') > tunes.size())
        input.remark(Formats::tr("Only the tunes in the program's strings were read."));
    RingtoneText file(input);
    SongList songList;
    QList<Problem> problems;
    constexpr int kMostProblems = 20;
    for (qsizetype index = 0; index < tunes.size(); ++index) {
        const RtttlSpan& tune = tunes[index];
        try {
            NoteDefaults defaults;
            applySettings(file, QStringView(file.text()).sliced(tune.header, tune.notes - tune.header),
                          defaults);
            Song song = songBetween(file, tune.notes, tune.end, defaults);
            song.name =
                input.text().sliced(tune.name, tune.header - tune.name).replace(u':', u' ').simplified();
            songList.songs += song;
        } catch (const Failure& failure) {
            // One bad tune need not cost the rest of a collection.
            problems += failure.problem;
            if (file.isOverLimit() || problems.size() == kMostProblems)
                throw;
            input.remark(
                Formats::tr("Tune %1 was left out: %2.").arg(index + 1).arg(failure.problem.toString()));
        }
    }
    if (songList.songs.isEmpty())
        fail(problems.value(0, {Formats::tr("the tune has no notes")}));
    return songList;
}

bool isFlipperMusic(InputFile& input) {
    return input.text().left(1000).contains(u"Flipper Music Format", Qt::CaseInsensitive);
}

FileContent readFlipperMusic(InputFile& input) {
    static const QRegularExpression setting(uR"(^[ \t]*+(?:bpm|duration|octave)[ \t]*+:.*)"_s,
                                            kAnyCase | QRegularExpression::MultilineOption);
    static const QRegularExpression notes(uR"(^[ \t]*+notes[ \t]*+:)"_s,
                                          kAnyCase | QRegularExpression::MultilineOption);
    RingtoneText file(input);
    NoteDefaults defaults;
    for (const QRegularExpressionMatch& match : setting.globalMatch(input.text()))
        applySettings(file, QStringView(file.text()).sliced(match.capturedStart(), match.capturedLength()),
                      defaults);
    const QRegularExpressionMatch start = notes.match(input.text());
    if (!start.hasMatch())
        refuse(Formats::tr("this Flipper file has no line of notes"));
    return SongList{{songBetween(file, start.capturedEnd(), file.text().size(), defaults)}};
}

bool isComposer(InputFile& input) {
    constexpr int kSampleLength = 2000;
    int notes = 0;
    int others = 0;
    for (const QStringView line : QStringView(input.text()).left(kSampleLength).split(u'\n'))
        if (!isProse(line))
            forEachWord(line, isNoteGap, [&](QStringView word) {
                ++(word.front().isDigit() && noteFrom(word, {}) ? notes : others);
            });
    return notes > others;
}

FileContent readComposer(InputFile& input) {
    static const QRegularExpression tempoPattern(
        uR"(\(?\b(?:tempo|bpm)\W{0,3}([1-9]\d{1,2})\b(?: ?bpm)?\)?|\(?\b([1-9]\d{1,2}) ?bpm\b\)?)"_s,
        kAnyCase);
    const QRegularExpressionMatch tempo = tempoPattern.match(input.text());
    NoteDefaults defaults{.octave = 1, .tempo = 120, .lowestC = 60};
    if (tempo.hasMatch())
        defaults.tempo = tempo.capturedView(tempo.lastCapturedIndex()).toInt();
    else
        input.remark(Formats::tr("The text gives no tempo."));

    RingtoneText file(input);
    Song song{.tempo = double(defaults.tempo)};
    forEachWord(file.blankOutProse(0, file.text().size()), isNoteGap, [&](QStringView word) {
        const qsizetype at = word.data() - file.text().constData();
        if (at < tempo.capturedStart() || at >= tempo.capturedEnd())
            file.add(song, word, defaults);
    });
    if (song.notes.isEmpty())
        refuse(Formats::tr("the tune has no notes"));
    return SongList{{song}};
}

} // namespace brick::editor::formats
