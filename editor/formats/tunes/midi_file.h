#pragma once

// The notes of a Standard MIDI File. Debian's libraries for it abort or print on a damaged one.

#include "editor/formats/common/input_file.h"

namespace brick::editor::formats {

struct MidiNote {
    int pitch = 0;
    double startMs = 0;
    double endMs = 0;
};

/// One channel of one track.
struct MidiPart {
    QString name;
    QList<MidiNote> notes;
};

struct MidiFile {
    /// Those that have notes, without the drums.
    QList<MidiPart> parts;
    bool hasDrums = false;
    /// Beats a minute when the first note sounds.
    double tempo = 120;
    double lengthMs = 0;
};

MidiFile parseMidi(InputFile& input);

} // namespace brick::editor::formats
