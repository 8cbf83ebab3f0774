#pragma once

// A save slot's file, which is a replay with a picture and a time. docs/replays.md describes it.

#include "core/engine/canvas.h"
#include "core/replay/replay.h"
#include "support/result.h"

#include <QDateTime>

namespace brick::replay {

struct SaveSlot {
    /// Slots are numbered from 1.
    static constexpr int kCount = 6;

    Replay game;
    Canvas picture;
    QDateTime time;
};

Result<> writeSaveSlot(const QString& path, const SaveSlot& slot);
/// A plain replay serves too: its picture is then drawn with `pack`, and its time is the file's.
Result<SaveSlot> readSaveSlot(const QString& path, const PackView& pack);

} // namespace brick::replay
