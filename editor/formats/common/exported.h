#pragma once

// What a writer is given, and what it gives back.

#include <QStringList>

#include <optional>

namespace brick::editor::formats {

struct ExportOptions {
    /// Pixels to a dot or a cell, in a PNG or a GIF.
    int scale = 1;
    /// One frame of a sprite; without it, all of them.
    std::optional<int> frame;
};
inline constexpr int kLargestScale = 64;

struct Exported {
    QByteArray bytes;
    /// The `_mask` companion; empty if none is needed.
    QByteArray mask;
    /// What the format could not hold, as sentences.
    QStringList remarks;
};

} // namespace brick::editor::formats
