#pragma once

// The text of window.json.

#include "emulator/preferences.h"

namespace brick::emulator {

struct ParsedOptions {
    Options options;
    /// What was wrong, if anything. `options` still has every undamaged value.
    QString damage;
    /// Then no value was read.
    bool isFromNewerVersion = false;
};

/// A value that is missing or damaged is taken from `fallback`.
ParsedOptions parseOptions(const QByteArray& bytes, const Options& fallback);
QByteArray formatOptions(const Options& options);

/// `stored`, with each value, binding and section that differs between `before` and `after` set as in
/// `after`.
Options mergeOptions(const Options& stored, const Options& before, const Options& after);

} // namespace brick::emulator
