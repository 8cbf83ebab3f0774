#pragma once

#include "pack/asset_id.h"

namespace brick::editor {

/// A pack with no assets of a kind plays with the built-in ones, and its first own asset would hide them all.
/// Call this before adding one: it copies them into the pack. Gives the number of assets copied.
int keepBuiltinAssets(Pack& pack, AssetKind kind);

} // namespace brick::editor
