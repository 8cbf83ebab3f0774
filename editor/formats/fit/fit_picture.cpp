#include "editor/formats/fit/dot_picture.h"
#include "editor/formats/fit/fitters.h"
#include "pack/font_art.h"

namespace brick::editor::formats {
namespace {

constexpr QSize kBoardSize(kBoardWidth, kBoardHeight);

AssetKind proposedKind(const DotPicture& dots, const Choices& choices) {
    const bool looksLikeMaze = dots.size == kBoardSize && dots.drawing.frames.size() == 1 &&
                               dots.converter.levels() <= 2 && choices.role == SpriteRole::Spare &&
                               !dots.statesFrameSize();
    return looksLikeMaze ? AssetKind::Maze : AssetKind::Sprite;
}

void fitPlan(const DotPicture& dots, Fitted& fitted) {
    if (dots.drawing.frames.size() > 1)
        fitted.remarks += Formats::tr("Frames left out: %1.").arg(dots.drawing.frames.size() - 1);
    // A small picture is a plan with a dot for each cell.
    constexpr QSize kLargestPlan(64, 64);
    const Sizing sizing = chosenOr(fitted.choices.sizing, [&] {
        return fitsWithin(dots.size, kLargestPlan) ? Sizing::Crop : Sizing::Scale;
    });
    const QSize size =
        scaledInto(dots.size, sizing == Sizing::Scale ? kBoardSize : QSize(kMaxMapSide, kMaxMapSide), fitted);
    const Picture plan = dots.render(0, size);
    Grid walls({{}, size});
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            if (isDark(plan.at({x, y})))
                walls.set({x, y});
    TileMap map{size, {{{}, true, {walls}}}};
    if (const QList<int> start = dots.statedNumbers(kStartKey); start.size() == 3 && size == dots.size)
        map.start = {{start[0], start[1]}, Direction(start[2] % 4)};
    fitMaze(map, fitted);
}

/// The first sprite to claim a role plays it, so the others must let go.
void takeOverRole(Fitted& fitted) {
    const Choices& choices = fitted.choices;
    for (Asset<SpriteArt>& sprite : fitted.pack.sprites) {
        if (choices.replaces || isSpare(choices.role) || sprite.content.role != choices.role)
            continue;
        sprite.content.role = isFont(choices.role) ? SpriteRole::SpareFont : SpriteRole::Spare;
        fitted.remarks +=
            Formats::tr("'%1' stays in the pack, but no longer plays this part.").arg(sprite.name);
    }
}

void fitDrawing(const Drawing& drawing, Fitted& fitted) {
    fitted.source = drawing.firstImage;
    if (fitted.choices.kind == AssetKind::Palette)
        return fitPalette(swatchesOf(drawing), fitted);
    // Dithered edges would make letters ragged.
    if (isFont(fitted.choices.role) && !fitted.choices.shading &&
        drawing.firstImage.text(kFrameKey).isEmpty())
        fitted.choices.shading = Shading::Threshold;
    const DotPicture dots(drawing, fitted);
    const AssetKind kind = chosenOr(fitted.choices.kind, [&] { return proposedKind(dots, fitted.choices); });
    if (kind == AssetKind::Maze)
        return fitPlan(dots, fitted);
    if (kind != AssetKind::Sprite)
        refuse(Formats::tr("a picture can become a sprite, a font, a maze or a palette"));
    const SpriteArt art = isFont(fitted.choices.role) ? fontFrom(dots, fitted) : spriteFrom(dots, fitted);
    takeOverRole(fitted);
    addAsset(fitted, *fitted.choices.name, art);
}

/// An array of another size than the first cannot be its frame, so it becomes a spare sprite.
void addOtherArray(const Asset<Drawing>& array, Fitted& fitted) {
    Fitted next{.pack = fitted.pack,
                .choices = {.kind = AssetKind::Sprite, .name = array.name, .invert = fitted.choices.invert}};
    fitDrawing(array.content, next);
    fitted.needsNoDialog = false;
    if (freeBytesIn(next.pack) < 0 || next.pack.sprites.size() > limits::kAssets[int(AssetKind::Sprite)]) {
        fitted.remarks += Formats::tr("The pack is full, so '%1' was left out.").arg(excerpt(array.name));
        return;
    }
    fitted.pack = next.pack;
    fitted.added += next.added;
    fitted.remarks +=
        Formats::tr("'%1' has another size, and became a sprite of its own.").arg(excerpt(array.name));
    for (const QString& remark : std::as_const(next.remarks))
        fitted.remarks += Formats::tr("%1: %2").arg(excerpt(array.name), remark);
}

void fitArrays(const PackedPictures& packed, Fitted& fitted) {
    const QList<BitOrder> possible = possibleOrders(packed.pictures.first());
    const BitOrder order = chosenOr(fitted.choices.bitOrder, [&] { return packed.order; });
    if (order != packed.order && !possible.contains(order))
        refuse(Formats::tr("the array's length does not suit this bit order: %1").arg(labelOf(order)));
    if (!possible.isEmpty() && (order != packed.order || !packed.statesOrder))
        fitted.remarks += Formats::tr("Bit order: %1.").arg(labelOf(order));
    const QList<Asset<Drawing>> drawings = unpackDrawings(packed, order);
    if (drawings.size() < packed.pictures.size())
        fitted.remarks += Formats::tr("Arrays of the same size became the frames of one sprite.");
    fitDrawing(drawings.first().content, fitted);
    if (fitted.choices.replaces && drawings.size() > 1) {
        fitted.remarks += Formats::tr("Arrays of another size were left out.");
        return;
    }
    for (const Asset<Drawing>& other : drawings.mid(1))
        addOtherArray(other, fitted);
}

void fitLayersAndTag(const Drawing& drawing, Fitted& fitted) {
    const QList<int> visible = visibleAmong(drawing.layers);
    const QList<int> layers = chosenOr(fitted.choices.layers, [&] { return QList(visible); });
    const std::optional<int> tag = fitted.choices.tag;
    if (layers == visible && !tag)
        return fitDrawing(drawing, fitted);
    const ParsedFile part = drawing.readPart(layers, drawing.tags.value(tag.value_or(-1)).frames);
    fitted.remarks = part.remarks;
    fitDrawing(std::get<Drawing>(part.content), fitted);
}

} // namespace

QList<SpriteRole> spriteRoles(bool ofFonts) {
    QList<SpriteRole> roles;
    for (int role = 0; role < kSpriteRoleCount; ++role)
        if (isFont(SpriteRole(role)) == ofFonts)
            roles.insert(isSpare(SpriteRole(role)) ? 0 : roles.size(), SpriteRole(role));
    return roles;
}

void fitPicture(const Drawing& drawing, Fitted& fitted) {
    if (drawing.packed)
        fitArrays(*drawing.packed, fitted);
    else if (drawing.readPart)
        fitLayersAndTag(drawing, fitted);
    else
        fitDrawing(drawing, fitted);
}

} // namespace brick::editor::formats
