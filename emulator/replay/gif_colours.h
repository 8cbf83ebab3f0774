#pragma once

#include <QHash>
#include <QImage>

namespace brick::replay {

/// Fits the pictures of one clip to GIF's 256 colours. A colour is given the same entry in every picture, so
/// nothing shimmers.
class GifColours {
public:
    /// Stands for a pixel that has not changed.
    static constexpr int kTransparent = 0;

    /// Chooses most entries to suit `first`, and keeps the rest for colours that come later.
    explicit GifColours(const QImage& first);

    /// An Indexed8 image, at its offset, of what differs from the last picture. Pictures are RGB32.
    QImage changesIn(const QImage& picture);

private:
    /// The nearest entry, or a new one if none is near and there is room.
    uchar entryFor(QRgb colour);

    QList<QRgb> entries_;
    /// As a squared distance: how far a colour may be from its entry.
    int tolerance_ = 0;
    QHash<QRgb, uchar> known_;
    QImage last_;
};

} // namespace brick::replay
