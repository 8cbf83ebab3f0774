#pragma once

#include "pack/asset_id.h"

#include <QIcon>

namespace brick::editor {

/// Twice a maze's cells, with a rim.
inline constexpr QSize kThumbnailSize{2 * kBoardWidth + 2, 2 * kBoardHeight + 4};

QIcon thumbnailOf(const Pack& pack, AssetId asset, const Palette& colours);

} // namespace brick::editor
