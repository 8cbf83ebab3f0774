#pragma once

#include "core/engine/canvas.h"
#include "support/result.h"

#include <QImage>

namespace brick {

/// The bare 84x48 frame, black ink on white paper.
QImage toImage(const Canvas& canvas);

/// Through writeFile(), so a failure leaves the old file.
Result<> writePng(const QString& path, const QImage& image);

/// The bare frame as a PNG, with a mark by which isFrameFile() knows it.
Result<> writeFrameFile(const QString& path, const Canvas& frame);
/// Whether writeFrameFile() made the picture and nobody has drawn on it since. Only then may a command
/// replace it unasked.
bool isFrameFile(const QString& path);

} // namespace brick
