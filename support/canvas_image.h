#pragma once

#include "core/engine/canvas.h"
#include "support/result.h"

#include <QImage>

namespace brick {

/// The bare 84x48 frame, black ink on white paper.
QImage toImage(const Canvas& canvas);

/// Through writeFile(), so a failure leaves the old file.
Result<> writePng(const QString& path, const QImage& image);

/// Told by content. A command may replace an earlier frame; any other file is more likely a slip.
bool isPngFile(const QString& path);

} // namespace brick
