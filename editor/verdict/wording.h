#pragma once

// Verdicts in plain words, for the window and the command line.

#include "core/snake/solver/verdict.h"

#include <QString>

namespace brick::verdict {

/// A word or two.
QString headlineOf(const Verdict& verdict);
/// Whole sentences, which name a cell where they can.
QString reasonOf(const Verdict& verdict);
/// As a command, such as "Add a wall at column 3, row 4".
QString describe(const Mend& mend);

} // namespace brick::verdict
