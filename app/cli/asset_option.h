#pragma once

// Naming a pack's assets on the command line.

#include "app/cli/invocation.h"
#include "pack/asset_id.h"

namespace brick::app {

/// Such as "maze" or "tune".
QString kindKey(AssetKind kind);

/// Such as "maze:3".
QString indexedName(AssetId asset);

/// `text` is NAME, KIND:NAME or KIND:INDEX, in any letter case. Fails unless it means exactly one asset.
AssetId assetNamed(const Pack& pack, const QString& text, const QString& path);

/// The items of an option that takes a list with commas.
QStringList listOf(const Invocation& invocation, const QString& option);

} // namespace brick::app
