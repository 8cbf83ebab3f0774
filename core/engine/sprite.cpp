#include "core/engine/sprite.h"

#include <numeric>

namespace brick {

Millis Sprite::length() const {
    const auto times = frameTimes();
    return Millis(std::accumulate(times.begin(), times.end(), 0));
}

Playhead Sprite::playheadAt(Millis time, Millis usual) const {
    if (!isTimed)
        return {time / usual, untilNextBeat(time, usual)};
    const Millis loop = length();
    Playhead playhead{time / loop * frameCount, -(time % loop)};
    for (const int frameTime : frameTimes()) {
        playhead.left += Millis(frameTime);
        if (playhead.left > Millis::zero())
            break;
        ++playhead.frame;
    }
    return playhead;
}

Pixel Sprite::pixel(int frame, Point at) const {
    const std::uint8_t* bytes = frameData(frame);
    if (isGrey) {
        const int index = at.y * width + at.x;
        return std::min(Pixel(bytes[index / 2] >> (index % 2 * 4) & 0xf), Pixel::Clear);
    }
    const int offset = at.x + width * (at.y / 8);
    const int bit = 1 << at.y % 8;
    if (!isOpaque && (bytes[planeSize() + offset] & bit) == 0)
        return Pixel::Clear;
    return (bytes[offset] & bit) != 0 ? Pixel::Ink : Pixel::Paper;
}

void Sprite::encode(std::span<const Pixel> pixels, std::uint8_t* frameBytes) const {
    if (isGrey) {
        for (std::size_t index = 0; index < pixels.size(); ++index)
            frameBytes[index / 2] |= int(pixels[index]) << (index % 2 * 4);
        return;
    }
    for (int y = 0; y < height; ++y) {
        std::uint8_t* ink = frameBytes + width * (y / 8);
        for (const Pixel pixel : pixels.subspan(y * width, width)) {
            if (!isOpaque)
                ink[planeSize()] |= int(pixel != Pixel::Clear) << y % 8;
            *ink++ |= int(pixel == Pixel::Ink) << y % 8;
        }
    }
}

} // namespace brick
