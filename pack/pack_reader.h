#pragma once

#include "pack/pack.h"
#include "support/result.h"

namespace brick {

/// Several times the text of the largest pack that compiles.
inline constexpr qint64 kLargestPackFile = 8 << 20;
inline constexpr qint64 kMostPackValues = 500'000;

struct ReadPack {
    /// Every undamaged asset. It always compiles.
    Pack pack;
    /// What was left out or altered, and why. Saving over the file would lose it for good.
    QList<Problem> damage;
    QByteArray contentHash;
};

/// Tells whether a file has changed. It is plain text, and the same in every run, so it can be stored.
QByteArray contentHashOf(const QByteArray& bytes);

/// Fails only when nothing can be had: not a pack, a newer version, or past a limit.
Result<ReadPack> readPack(const QByteArray& bytes);

/// As readPack(), with the file named in every problem.
Result<ReadPack> readPackFile(const QString& path);

/// Reads the files of linked scripts. Where one cannot be read, the pack's own copy of its lines serves.
void followLinkedScripts(Pack& pack, const QString& packPath);

} // namespace brick
