#include "pack/note_names.h"

#include "support/literals.h"

namespace brick {
namespace {

/// A space stands for the sharp of the letter before it.
constexpr QStringView kScaleLetters = u"C D EF G A B";
constexpr QStringView kRestName = u"rest";

} // namespace

QString pitchName(Pitch pitch) {
    if (pitch == kRest)
        return kRestName.toString();
    const int step = pitch % 12;
    const QString letter =
        kScaleLetters[step] == u' ' ? kScaleLetters[step - 1] + u"#"_s : kScaleLetters[step];
    return letter + QString::number(pitch / 12 - 1);
}

std::optional<Pitch> pitchNamed(QStringView name) {
    if (name.compare(kRestName, Qt::CaseInsensitive) == 0)
        return kRest;
    if (name.size() < 2 || name.size() > 3 || !name[0].isLetter())
        return std::nullopt;
    const qsizetype step = kScaleLetters.indexOf(name[0].toUpper());
    const int accidental = name[1] == u'#' ? 1 : name[1].toLower() == u'b' ? -1 : 0;
    const int octave = name.back().digitValue();
    const qsizetype pitch = 12 * (octave + 1) + step + accidental;
    if (step < 0 || (accidental != 0) != (name.size() == 3) || octave < 0 || pitch > 127)
        return std::nullopt;
    return Pitch(pitch);
}

} // namespace brick
