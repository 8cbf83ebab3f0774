#pragma once

#include "core/engine/canvas.h"
#include "support/result.h"

#include <QImage>

namespace brick {

/// The bare 84x48 frame, black ink on white paper.
QImage toImage(const Canvas& canvas);

/// Through writeFile(), so a failure leaves the old file.
Result<> writePng(const QString& path, const QImage& image);

} // namespace brick
