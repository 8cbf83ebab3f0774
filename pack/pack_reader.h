#pragma once

#include "pack/pack.h"
#include "support/result.h"

namespace brick {

/// Several times the text of the largest pack that compiles.
inline constexpr qint64 kLargestPackFile = 8 << 20;
inline constexpr qint64 kMostPackValues = 500'000;

struct ReadPack {
    /// Every sound asset. It always compiles.
    Pack pack;
    /// What was left out, and why. Saving the pack would lose it for good.
    QList<Problem> damage;
    /// The qHash() of the bytes, which tells whether a file has changed since.
    std::size_t fingerprint = 0;
};

/// Fails only when nothing can be had: not a pack, a newer version, or past a limit.
Result<ReadPack> readPack(const QByteArray& bytes);

/// As readPack(), with the file named in every problem.
Result<ReadPack> readPackFile(const QString& path);

} // namespace brick
