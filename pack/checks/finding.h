#pragma once

#include "pack/asset_id.h"

namespace brick {

enum class Severity { Error, Warning };

/// Something that a designer should know about an asset.
struct Finding {
    Severity severity = Severity::Warning;
    /// Plain text.
    QString text;
    /// The first cell that it is about, in a maze.
    std::optional<Cell> cell;
    AssetId asset;
    /// The line that it is about, in a script; from 1.
    int line = 0;

    friend bool operator==(const Finding&, const Finding&) = default;
};

} // namespace brick
