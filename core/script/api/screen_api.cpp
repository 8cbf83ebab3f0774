#include "core/engine/small_font.h"
#include "core/script/api/any_size_shapes.h"
#include "core/script/api/binding.h"

#include <cstdlib>

namespace brick::script {
namespace {

/// From 0, paper, to 1, ink, which is the default.
Shade checkShade(lua_State* lua, int argument, Shade usual = kInk) {
    if (!isGiven(lua, argument))
        return usual;
    if (lua_isinteger(lua, argument) != 0)
        return lua_tointeger(lua, argument) > 0 ? kInk : kPaper;
    const float shade = luaL_checknumber(lua, argument);
    return shade > 0 ? Shade(std::min(shade, 1.0F) * kInk) : kPaper;
}

Point onScreen(Point point) {
    return point - world().pen.camera;
}

Rect onScreen(Rect box) {
    const Point corner = onScreen(Point{box.x, box.y});
    return {corner.x, corner.y, box.width, box.height};
}

/// For a shape within `bounds`. Solid shades go on a byte at a time, and others dot by dot.
void spendOnShape(Rect bounds, Style style, const Brush& brush) {
    const Rect seen = bounds.intersected(Canvas::kBounds);
    const int dots = style == Style::Filled && !seen.isEmpty() ? seen.width * seen.height : 0;
    Sandbox::spend(4 + (brush.isSolid() ? dots / 32 : dots));
}

/// For tracing an edge.
void spendOnEdge(Point from, Point to) {
    constexpr int kLongest = 4 * Canvas::kWidth;
    const Rect span = Rect::spanning(from, to);
    Sandbox::spend(3 * std::min(std::max(span.width, span.height), kLongest));
}

int screenClear(lua_State* lua) {
    const Shade shade = checkShade(lua, 1, kPaper);
    spendOnShape(Canvas::kBounds, Style::Filled, shade);
    painter().fill(Canvas::kBounds, shade);
    return 0;
}

int screenDot(lua_State* lua) {
    const Point dot = onScreen(checkPoint(lua, 1));
    const Shade shade = checkShade(lua, 3);
    if (world().pen.clip.contains(dot))
        world().canvas.set(dot, shade == kInk || isDitheredInk(shade, dot));
    return 0;
}

int screenGet(lua_State* lua) {
    const Point dot = onScreen(checkPoint(lua, 1));
    return give(lua, Canvas::kBounds.contains(dot) && world().canvas.isInk(dot));
}

int screenLine(lua_State* lua) {
    const Point from = onScreen(checkPoint(lua, 1));
    const Point to = onScreen(checkPoint(lua, 3));
    spendOnEdge(from, to);
    paintLine(painter(), from, to, checkShade(lua, 5));
    return 0;
}

template <Style kStyle>
int screenRect(lua_State* lua) {
    const Rect box = onScreen(checkRect(lua, 1));
    const Shade shade = checkShade(lua, 5);
    spendOnShape(box, Style::Filled, shade);
    painter().rect(box, kStyle, shade);
    return 0;
}

int drawOval(Rect box, Style style, Shade shade) {
    if (box.intersected(Canvas::kBounds).isEmpty())
        return 0;
    spendOnShape(box, style, shade);
    for (int quarter = 0; quarter < 4; ++quarter)
        spendOnEdge({box.x, box.y}, {box.right(), box.bottom()});
    paintOval(painter(), box, style, shade);
    return 0;
}

template <Style kStyle>
int screenOval(lua_State* lua) {
    const Rect box = onScreen(checkRect(lua, 1));
    return drawOval(box, kStyle, checkShade(lua, 5));
}

template <Style kStyle>
int screenCircle(lua_State* lua) {
    const Point centre = onScreen(checkPoint(lua, 1));
    const int radius = checkWhole(lua, 3);
    return drawOval({centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1}, kStyle,
                    checkShade(lua, 4));
}

void drawTriangle(const std::array<Point, 3>& corners, Style style, Shade shade) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    spendOnShape(Rect::spanning({left.x, top.y}, {right.x, bottom.y}), style, shade);
    for (int side = 0; side < 3; ++side)
        spendOnEdge(corners[side], corners[(side + 1) % 3]);
    paintTriangle(painter(), corners, style, shade);
}

template <Style kStyle>
int screenTriangle(lua_State* lua) {
    const std::array corners{onScreen(checkPoint(lua, 1)), onScreen(checkPoint(lua, 3)),
                             onScreen(checkPoint(lua, 5))};
    drawTriangle(corners, kStyle, checkShade(lua, 7));
    return 0;
}

enum class Mesh : std::uint8_t { Fan, Strip };

template <Mesh kMesh>
int screenMesh(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const Shade shade = checkShade(lua, 2);
    const int count = int(lua_rawlen(lua, 1) / 2);
    std::array<Point, 3> corners;
    for (int point = 0; point < count; ++point) {
        lua_settop(lua, 1);
        const bool areNumbers = lua_rawgeti(lua, 1, 2 * point + 1) == LUA_TNUMBER &&
                                lua_rawgeti(lua, 1, 2 * point + 2) == LUA_TNUMBER;
        luaL_argcheck(lua, areNumbers, 1, "list of numbers x, y, x, y... expected");
        const bool keepsFirst = kMesh == Mesh::Fan && point > 2;
        corners = {corners[keepsFirst ? 0 : 1], corners[2], onScreen(checkPoint(lua, 2))};
        if (point >= 2)
            drawTriangle(corners, Style::Filled, shade);
    }
    return 0;
}

int screenGradient(lua_State* lua) {
    const Rect box = onScreen(checkRect(lua, 1));
    const Shade first = checkShade(lua, 5, kPaper);
    const Shade last = checkShade(lua, 6);
    const bool isAcross = lua_toboolean(lua, 7) != 0;
    const Rect seen = box.intersected(Canvas::kBounds);
    if (seen.isEmpty())
        return 0;
    spendOnShape(seen, Style::Filled, kInk / 2);
    const std::int64_t length = std::max((isAcross ? box.width : box.height) - 1, 1);
    for (int line = 0; line < (isAcross ? seen.width : seen.height); ++line) {
        const std::int64_t along = line + (isAcross ? seen.x - box.x : seen.y - box.y);
        painter().fill(isAcross ? Rect{seen.x + line, seen.y, 1, seen.height}
                                : Rect{seen.x, seen.y + line, seen.width, 1},
                       Shade(first + (last - first) * along / length));
    }
    return 0;
}

int screenInvert(lua_State* lua) {
    const Rect box = isGiven(lua, 1) ? onScreen(checkRect(lua, 1)) : Canvas::kBounds;
    spendOnShape(box, Style::Filled, kInk);
    painter().invert(box);
    return 0;
}

Sprite checkSprite(lua_State* lua) {
    constexpr int kSteps = 8;
    Sandbox::spend(kSteps);
    return world().pack.spriteAsset(checkAsset(lua, 1, AssetKind::Sprite)).art.sprite;
}

/// From 0. A sprite without times stays at its first frame.
int frameAt(const Sprite& sprite, Millis time) {
    Sandbox::spend(int(sprite.frameTimes().size()));
    return sprite.playheadAt(time).frame % sprite.frameCount;
}

Millis gameTime() {
    constexpr int kSecondsInDay = 24 * 60 * 60;
    const auto [seconds, frames] = std::div(std::max(world().frame - 1, 0), world().frameRate);
    return Millis(seconds % kSecondsInDay * 1000 + frames * 1000 / world().frameRate);
}

int screenSpriteFrame(lua_State* lua) {
    const Sprite sprite = checkSprite(lua);
    return give(lua, frameAt(sprite, Millis(std::max(checkWhole(lua, 2), 0))) + 1, sprite.length().count());
}

int screenSprite(lua_State* lua) {
    const Sprite sprite = checkSprite(lua);
    const Point at = onScreen(checkPoint(lua, 2));
    const int frame = isGiven(lua, 4)  ? (checkWhole(lua, 4) - 1) % sprite.frameCount
                      : sprite.isTimed ? frameAt(sprite, gameTime())
                                       : 0;
    const Transform transform{lua_toboolean(lua, 5) != 0, lua_toboolean(lua, 6) != 0,
                              std::uint8_t(isGiven(lua, 7) ? checkWhole(lua, 7) & 3 : 0)};
    paintSprite(sprite, frame < 0 ? frame + sprite.frameCount : frame, at, transform);
    return 0;
}

int screenSpriteSize(lua_State* lua) {
    const Sprite sprite = checkSprite(lua);
    return give(lua, sprite.width, sprite.height, sprite.frameCount);
}

Font currentFont() {
    const PackView& pack = world().pack;
    switch (const int font = world().pen.font) {
    case Pen::Small:
        return smallFont();
    case Pen::Menu:
        return pack.font(SpriteRole::MenuFont);
    case Pen::Large:
        return pack.font(SpriteRole::LargeFont);
    default:
        return pack.spriteAsset(font).art;
    }
}

int screenFont(lua_State* lua) {
    const std::string_view name = isGiven(lua, 1) ? checkText(lua, 1) : "small";
    const int font = name == "small"   ? int(Pen::Small)
                     : name == "menu"  ? int(Pen::Menu)
                     : name == "large" ? int(Pen::Large)
                                       : checkAsset(lua, 1, AssetKind::Sprite);
    luaL_argcheck(lua, font < 0 || !world().pack.spriteAsset(font).art.glyphs.empty(), 1,
                  "this sprite is not a font");
    world().pen.font = font;
    return 0;
}

/// Calls `visit(line, y)` for each line of the first argument, which may be any value. Gives their height.
int forEachLine(lua_State* lua, const Font& font, auto visit) {
    constexpr int kStepsOfCharacter = 20;
    luaL_checkany(lua, 1);
    luaL_tolstring(lua, 1, nullptr);
    std::string_view rest = checkText(lua, -1);
    for (int y = 0;; y += font.height() + 1) {
        const std::size_t size = std::min(rest.find('\n'), rest.size());
        Sandbox::spend(kStepsOfCharacter * int(size + 1));
        visit(std::string_view(rest.data(), size), y);
        if (size == rest.size())
            return y + font.height();
        rest.remove_prefix(size + 1);
    }
}

/// A glyph may have paper of its own, so its ink is drawn apart and then laid on in the shade.
void drawTextLine(const Font& font, std::string_view line, Point at, Align align, Shade shade) {
    const Rect rows = world().pen.clip.intersected({0, at.y, Canvas::kWidth, font.height()});
    if (rows.isEmpty())
        return;
    Canvas mask;
    Painter(mask).clipped(rows).text(font, line, at, align);
    Canvas paint;
    spendOnShape(rows, Style::Filled, shade);
    Painter(paint).fill(rows, shade);
    Sandbox::spend(Canvas::kWidth);
    auto& bytes = world().canvas.bytes;
    for (int byte = rows.y / 8 * Canvas::kWidth; byte < (rows.bottom() / 8 + 1) * Canvas::kWidth; ++byte)
        bytes[byte] = (bytes[byte] & ~mask.bytes[byte]) | (paint.bytes[byte] & mask.bytes[byte]);
}

int screenText(lua_State* lua) {
    static constexpr std::array<const char*, 5> kAlignments{"left", "center", "right", "centre", nullptr};
    const Point at = onScreen(checkPoint(lua, 2));
    const Shade shade = checkShade(lua, 4);
    const Align align = std::array{Align::Left, Align::Centre, Align::Right,
                                   Align::Centre}[luaL_checkoption(lua, 5, "left", kAlignments.data())];
    const Font font = currentFont();
    forEachLine(lua, font, [&](std::string_view line, int y) {
        drawTextLine(font, line, {at.x, at.y + y}, align, shade);
    });
    return 0;
}

int screenTextSize(lua_State* lua) {
    const Font font = currentFont();
    int width = 0;
    const int height = forEachLine(
        lua, font, [&](std::string_view line, int /*y*/) { width = std::max(width, font.measure(line)); });
    return give(lua, width, height);
}

int screenCamera(lua_State* lua) {
    world().pen.camera = isGiven(lua, 1) ? checkPoint(lua, 1) : Point();
    return 0;
}

int screenClip(lua_State* lua) {
    const Rect clip = isGiven(lua, 1) ? checkRect(lua, 1).intersected(Canvas::kBounds) : Canvas::kBounds;
    world().pen.clip = clip.isEmpty() ? Rect() : clip;
    return 0;
}

} // namespace

void openScreen(lua_State* lua) {
    using enum Style;
    addLibrary(lua, "screen",
               {{"clear", screenClear},
                {"dot", screenDot},
                {"get", screenGet},
                {"line", screenLine},
                {"rect", screenRect<Outlined>},
                {"fill_rect", screenRect<Filled>},
                {"oval", screenOval<Outlined>},
                {"fill_oval", screenOval<Filled>},
                {"circle", screenCircle<Outlined>},
                {"fill_circle", screenCircle<Filled>},
                {"triangle", screenTriangle<Outlined>},
                {"fill_triangle", screenTriangle<Filled>},
                {"fan", screenMesh<Mesh::Fan>},
                {"strip", screenMesh<Mesh::Strip>},
                {"gradient", screenGradient},
                {"invert", screenInvert},
                {"sprite", screenSprite},
                {"sprite_frame", screenSpriteFrame},
                {"sprite_size", screenSpriteSize},
                {"text", screenText},
                {"text_size", screenTextSize},
                {"font", screenFont},
                {"camera", screenCamera},
                {"clip", screenClip}});
    lua_getglobal(lua, "screen");
    lua_pushinteger(lua, Canvas::kWidth);
    lua_setfield(lua, -2, "width");
    lua_pushinteger(lua, Canvas::kHeight);
    lua_setfield(lua, -2, "height");
    lua_pop(lua, 1);
}

} // namespace brick::script
