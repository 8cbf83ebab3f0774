#include "core/engine/painter.h"

#include <cstring>

namespace brick {
namespace {

/// The bits of `bank` that lie within the rows of `box`.
constexpr unsigned rowsInBank(Rect box, int bank) {
    const int first = std::clamp(box.y - 8 * bank, 0, 8);
    const int end = std::clamp(box.y + box.height - 8 * bank, 0, 8);
    return (1U << end) - (1U << first);
}

/// Calls `change(byte, rows)` for each byte that `box`, which lies on the canvas, touches.
template <class Change>
void changeBytes(Canvas& canvas, Rect box, Change change) {
    if (box.isEmpty())
        return;
    for (int bank = box.y / 8; bank <= box.bottom() / 8; ++bank) {
        const unsigned rows = rowsInBank(box, bank);
        for (std::uint8_t& byte : std::span(canvas.bytes).subspan(bank * Canvas::kWidth + box.x, box.width))
            byte = change(byte, rows);
    }
}

constexpr int kQuad = 4;

constexpr auto kOpaqueRow = [] {
    std::array<std::uint8_t, Canvas::kWidth> row{};
    row.fill(0xff);
    return row;
}();

/// Four columns of one bank, side by side in a word.
std::uint32_t loadQuad(const std::uint8_t* bytes) {
    std::uint32_t quad = 0;
    std::memcpy(&quad, bytes, sizeof quad);
    return quad;
}

/// Lays `count` columns of a sprite's bank over the canvas, moved down by `shift` rows (up if negative).
inline void overlay(std::uint8_t* target, const std::uint8_t* ink, const std::uint8_t* opacity, int count,
                    int shift, unsigned rows) {
    const auto moved = [shift](std::uint32_t bits) { return shift >= 0 ? bits << shift : bits >> -shift; };
    rows &= moved(0xff);
    int column = 0;
    for (; column + kQuad <= count; column += kQuad) {
        const std::uint32_t mask = moved(loadQuad(opacity + column)) & (rows * 0x01010101U);
        const std::uint32_t quad =
            (loadQuad(target + column) & ~mask) | (moved(loadQuad(ink + column)) & mask);
        std::memcpy(target + column, &quad, sizeof quad);
    }
    for (; column < count; ++column) {
        const std::uint32_t mask = moved(opacity[column]) & rows;
        target[column] = (target[column] & ~mask) | (moved(ink[column]) & mask);
    }
}

/// Most of a game's frame is sprites of one word that need no clipping. Both banks are always written, since
/// a branch on whether the second is touched would often be mispredicted.
inline void blitQuad(Canvas& canvas, const std::uint8_t* planes, int height, Point at) {
    const int shift = at.y & 7;
    const unsigned rows = ((1U << height) - 1) << shift;
    const int lastBank = (at.y + height - 1) >> 3;
    overlay(&canvas.bytes[(at.y >> 3) * Canvas::kWidth + at.x], planes, planes + kQuad, kQuad, shift,
            rows & 0xff);
    overlay(&canvas.bytes[lastBank * Canvas::kWidth + at.x], planes, planes + kQuad, kQuad, shift - 8,
            rows >> 8);
}

} // namespace

Painter Painter::clipped(Rect clip) const {
    Painter narrower = *this;
    narrower.clip_ = clip_.intersected(clip);
    return narrower;
}

void Painter::fill(Rect box) const {
    fill(box, kInk);
}

void Painter::fill(Rect box, const Brush& brush) const {
    box = box.intersected(clip_);
    if (brush.isSolid()) {
        const unsigned ink = brush.isInk({}) ? 0xff : 0;
        changeBytes(*canvas_, box,
                    [ink](unsigned byte, unsigned rows) { return (byte & ~rows) | (ink & rows); });
        return;
    }
    for (int y = box.y; y <= box.bottom(); ++y)
        for (int x = box.x; x <= box.right(); ++x)
            canvas_->set({x, y}, brush.isInk({x, y}));
}

void Painter::invert(Rect box) const {
    changeBytes(*canvas_, box.intersected(clip_), [](unsigned byte, unsigned rows) { return byte ^ rows; });
}

void Painter::line(Point from, Point to, const Brush& brush) const {
    traceLine(from, to, [&](Rect run) { fill(run, brush); });
}

void Painter::rect(Rect box, Style style, const Brush& brush) const {
    traceRect(box, style, [&](Rect run) { fill(run, brush); });
}

void Painter::oval(Rect box, Style style, const Brush& brush) const {
    traceOval(box, style, [&](Rect run) { fill(run, brush); });
}

void Painter::triangle(const std::array<Point, 3>& corners, Style style, const Brush& brush) const {
    traceTriangle<Canvas::kHeight>(corners, style, [&](Rect run) { fill(run, brush); });
}

void Painter::strip(std::span<const Point> points, Style style, const Brush& brush) const {
    for (std::size_t i = 2; i < points.size(); ++i)
        triangle({points[i - 2], points[i - 1], points[i]}, style, brush);
}

void Painter::fan(std::span<const Point> points, Style style, const Brush& brush) const {
    for (std::size_t i = 2; i < points.size(); ++i)
        triangle({points[0], points[i - 1], points[i]}, style, brush);
}

void Painter::sprite(const Sprite& picture, int frame, Point at, Transform transform) const {
    if (transform.isIdentity())
        sprite(picture, frame, at);
    else if (!picture.isNull())
        blitDots(picture, frame % picture.frameCount, at, transform);
}

void Painter::sprite(const Sprite& picture, int frame, Point at) const {
    if (picture.isNull())
        return;
    if (frame >= picture.frameCount)
        frame = picture.frameCount == 1 ? 0 : frame % picture.frameCount;
    if (picture.isGrey)
        blitDots(picture, frame, at, {});
    else if (picture.width == kQuad && !picture.isOpaque && picture.height <= 8 && clip_.contains(at) &&
             clip_.contains(at + Point{kQuad - 1, picture.height - 1}))
        blitQuad(*canvas_, picture.data + 2 * kQuad * frame, picture.height, at);
    else
        blitPlanes(picture, frame, at);
}

void Painter::blitPlanes(const Sprite& picture, int frame, Point at) const {
    const Rect box = clip_.intersected({at.x, at.y, picture.width, picture.height});
    if (box.isEmpty())
        return;
    const int planeSize = picture.planeSize();
    const std::uint8_t* ink = picture.frameData(frame) + (box.x - at.x);
    for (int top = at.y; top <= box.bottom(); top += 8, ink += picture.width) {
        const int lastBank = std::min(top + 7, box.bottom()) >> 3;
        for (int bank = std::max(top, box.y) >> 3; bank <= lastBank; ++bank)
            overlay(&canvas_->bytes[bank * Canvas::kWidth + box.x], ink,
                    picture.isOpaque ? kOpaqueRow.data() : ink + planeSize, box.width, top - 8 * bank,
                    rowsInBank(box, bank));
    }
}

void Painter::blitDots(const Sprite& picture, int frame, Point at, Transform transform) const {
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const Pixel pixel = picture.pixel(frame, {x, y});
            const Point dot = at + transform.map({x, y}, picture.width, picture.height);
            if (pixel != Pixel::Clear && clip_.contains(dot))
                canvas_->set(dot, isDitheredInk(shadeOf(pixel), dot));
        }
    }
}

void Painter::text(const Font& font, std::string_view words, Point at, Align align) const {
    if (align == Align::Centre)
        at.x -= font.measure(words) / 2;
    else if (align == Align::Right)
        at.x -= font.measure(words) - 1;
    while (!words.empty() && at.x <= clip_.right()) {
        const int frame = font.frameOf(takeCharacter(words));
        sprite(font.sprite, frame, at);
        at.x += font.glyphs[frame].width + 1;
    }
}

void Painter::paragraph(const Font& font, std::string_view words, Rect box, Align align) const {
    const int x = align == Align::Left ? box.x : align == Align::Right ? box.right() : box.x + box.width / 2;
    for (int y = box.y; !words.empty() && y <= box.bottom(); y += font.height())
        text(font, font.takeLine(words, box.width), {x, y}, align);
}

} // namespace brick
