#pragma once

#include "support/result.h"

#include <QJsonObject>

struct QJsonParseError;

namespace brick {

struct Salvage {
    /// The pack's top object, with each asset that is sound JSON by itself.
    QJsonObject top;
    /// Never empty.
    QList<Problem> damage;
};

/// Picks what it can out of a pack's text, which failed to parse with `error`.
Salvage salvage(const QByteArray& utf8, const QJsonParseError& error);

} // namespace brick
