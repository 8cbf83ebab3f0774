#pragma once

// The .brickplay format, which docs/replays.md describes.

#include "core/pack/pack_view.h"
#include "core/replay/replay.h"
#include "support/result.h"

#include <QJsonObject>

namespace brick::replay {

inline constexpr QStringView kSuffix = u".brickplay";
inline constexpr qint64 kLargestReplayFile = 8 << 20;

/// Empty unless `bytes` could be a replay's JSON.
QJsonObject jsonIn(const QByteArray& bytes);

QByteArray toBytes(const Replay& replay);
Result<Replay> fromBytes(const QByteArray& bytes);

/// Keys as a person may have laid them out.
std::string withoutSpaces(QString keys);

Result<> writeReplayFile(const QString& path, const Replay& replay);
/// `text` holds a challenge link or code.
Result<Replay> fromChallenge(const QString& text, const PackView& pack);

/// `path` may also be a challenge link, or a file that holds one.
Result<Replay> readReplayFile(const QString& path);

/// Tells a replay from other files by its content.
bool isReplayFile(const QString& path);

/// The replay as it plays with `pack`. Only a game of scripts depends on that, and may be refused.
Result<Replay> fittedTo(const PackView& pack, const Replay& replay);

/// What to tell the user if `replay` was made with another pack than `pack`; otherwise empty.
QString packWarning(const Replay& replay, const PackView& pack);

} // namespace brick::replay
