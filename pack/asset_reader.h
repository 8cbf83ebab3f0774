#pragma once

#include "pack/pack.h"
#include "support/result.h"

class QJsonObject;

namespace brick {

/// Reads one asset of a .brick file. A value that a palette, mode or personality leaves out keeps its
/// default. A problem's place is within the asset.
template <class Content>
Result<Asset<Content>> readAsset(const QJsonObject& object);

} // namespace brick
