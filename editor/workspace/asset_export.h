#pragma once

#include "pack/asset_id.h"

namespace brick::editor {

bool canBeExported(AssetId asset);

/// Writes each asset in the usual format of its kind, to a file that is named after it. A name that is taken
/// gets a number, so no file is replaced. Gives what to tell the user.
QString exportToFolder(const Pack& pack, const QList<AssetId>& assets, const QString& folder);

} // namespace brick::editor
