#pragma once

#include "support/result.h"

#include <QImage>

#include <memory>

struct GifFileType;

namespace brick {

/// Encodes a looping GIF in memory.
class GifWriter {
    Q_DISABLE_COPY_MOVE(GifWriter)

public:
    explicit GifWriter(QSize size);

    /// Draws an Indexed8 image over the last frame, at its offset(). If its last colour is transparent, it is
    /// taken away again before the next frame. Otherwise pixels of the index `unchanged` show the last frame.
    void addFrame(const QImage& image, int centiseconds, int unchanged = -1);
    Result<QByteArray> finish();

private:
    void check(int status);

    QByteArray bytes_;
    std::unique_ptr<GifFileType, int (*)(GifFileType*)> gif_;
    bool isOk_ = true;
};

} // namespace brick
