#pragma once

// What QJsonDocument does not tell of a pack's text.

#include "support/result.h"

#include <QJsonObject>

struct QJsonParseError;

namespace brick {

struct PackJson {
    QJsonObject top;
    /// What the text holds and `top` lacks.
    QList<Problem> damage;
};

/// For a text that failed to parse with `error`: keeps each asset that is valid JSON by itself. There is
/// always some damage.
PackJson parseUndamagedAssets(const QByteArray& utf8, const QJsonParseError& error);

/// For valid JSON. Of a key that comes twice in one object, QJsonDocument silently keeps only the last value.
QList<Problem> findRepeatedKeys(const QByteArray& utf8);

} // namespace brick
