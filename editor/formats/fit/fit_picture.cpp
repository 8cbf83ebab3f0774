#include "editor/formats/fit/fitters.h"
#include "editor/formats/fit/ink_converter.h"
#include "pack/font_art.h"
#include "pack/pack_format.h"
#include "support/literals.h"

namespace brick::editor::formats {
namespace {

constexpr QSize kScreenSize(Canvas::kWidth, Canvas::kHeight);
constexpr QSize kBoardSize(kBoardWidth, kBoardHeight);

QString sizeText(QSize size) {
    return u"%1×%2"_s.arg(size.width()).arg(size.height());
}

bool fitsWithin(QSize size, QSize slot) {
    return size.boundedTo(slot) == size;
}

bool isTiledBy(QSize size, QSize tile) {
    return !tile.isEmpty() && size.width() % tile.width() == 0 && size.height() % tile.height() == 0;
}

/// Where the frames of a sheet lie, in dots.
struct SheetLayout {
    QSize frame;
    int spacing = 0;
    int margin = 0;

    /// Columns and rows.
    QSize countIn(QSize sheet) const {
        const auto count = [&](int whole, int part) {
            return std::max(whole - margin + spacing, 0) / (part + spacing);
        };
        return {count(sheet.width(), frame.width()), count(sheet.height(), frame.height())};
    }

    QRect frameAt(int column, int row) const {
        return {
            QPoint(margin + column * (frame.width() + spacing), margin + row * (frame.height() + spacing)),
            frame};
    }

    /// Whether nothing but a margin or a last gap is left at the right and the bottom.
    bool fills(QSize sheet) const {
        const QSize count = countIn(sheet);
        const QRect last = frameAt(count.width() - 1, count.height() - 1);
        const auto isGap = [&](int rest) { return rest == margin || rest == spacing; };
        return !count.isEmpty() && isGap(sheet.width() - 1 - last.right()) &&
               isGap(sheet.height() - 1 - last.bottom());
    }

    bool isInFrame(QPoint dot, QSize count) const {
        const QPoint inner = dot - QPoint(margin, margin);
        const QSize step = frame + QSize(spacing, spacing);
        return QRect(0, 0, count.width() * step.width(), count.height() * step.height()).contains(inner) &&
               inner.x() % step.width() < frame.width() && inner.y() % step.height() < frame.height();
    }
};

class PictureFitter {
public:
    PictureFitter(const Drawing& drawing, Fitted& fitted)
        : drawing_(drawing), fitted_(fitted), choices_(fitted.choices), converter_(drawing, choices_),
          zoom_(chosenOr(choices_.zoom, [&] { return proposedZoom(drawing); })),
          size_(drawing.firstImage.width() / zoom_, drawing.firstImage.height() / zoom_) {
        if (size_.isEmpty())
            refuse(Formats::tr("the picture is smaller than one dot at this zoom"));
    }

    AssetKind proposedKind() const {
        const bool looksLikeMaze = size_ == kBoardSize && drawing_.frames.size() == 1 &&
                                   converter_.levels() <= 2 && choices_.role == SpriteRole::Spare &&
                                   statedNumbers(kFrameKey).isEmpty();
        return looksLikeMaze ? AssetKind::Maze : AssetKind::Sprite;
    }

    void addMaze() {
        remarkOnConversion();
        if (drawing_.frames.size() > 1)
            remark(Formats::tr("Frames left out: %1.").arg(drawing_.frames.size() - 1));
        // A small picture is a plan with a dot for each cell.
        constexpr QSize kLargestPlan(64, 64);
        const Sizing sizing = chosenOr(
            choices_.sizing, [&] { return fitsWithin(size_, kLargestPlan) ? Sizing::Crop : Sizing::Scale; });
        const QSize size =
            scaledInto(size_, sizing == Sizing::Scale ? kBoardSize : QSize(kMaxMapSide, kMaxMapSide));
        const Picture plan = render(drawing_.frames.first(), {{}, size_}, {{}, size}, size);
        Grid walls({{}, size});
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                if (plan.at({x, y}) != Pixel::Clear && shadeOf(plan.at({x, y})) >= kInk / 2)
                    walls.set({x, y});
        TileMap map{size, {{{}, true, {walls}}}};
        if (const QList<int> start = statedNumbers(kStartKey); start.size() == 3 && size == size_)
            map.start = {{start[0], start[1]}, Direction(start[2] % 4)};
        fitMaze(map, fitted_);
    }

    void addSprite() {
        remarkOnConversion();
        const SpriteRoleInfo& role = infoOf(choices_.role);
        const SheetLayout sheet = chosenLayout();
        const QSize cut = sheet.frame;
        const int columns = sheet.countIn(size_).width();
        const int perImage = columns * sheet.countIn(size_).height();
        if (perImage > 1)
            remark(Formats::tr("It was cut into %1 frames of %2.").arg(perImage).arg(sizeText(cut)));
        if (sheet.spacing > 0 || sheet.margin > 0)
            remark(Formats::tr("A spacing of %1 and a margin of %2 were left out.")
                       .arg(sheet.spacing)
                       .arg(sheet.margin));
        if (!sheet.fills(size_))
            remark(Formats::tr("What was left over at the right or the bottom was cropped off."));

        const QSize slot = role.width > 0 ? QSize(role.width, role.height) : kScreenSize;
        const bool scales = chosenOr(choices_.sizing, [] { return Sizing::Scale; }) == Sizing::Scale;
        const QSize content = scales ? scaledInto(cut, slot) : cut;
        const QSize size = role.width > 0 ? slot : content.boundedTo(slot);
        const QRect placed(chosenOr(choices_.offset,
                                    [&] {
                                        return QPoint((size.width() - content.width()) / 2,
                                                      (size.height() - content.height()) / 2);
                                    }),
                           content);
        if (!QRect({}, size).contains(placed))
            remark(Formats::tr("It was cropped from %1 to %2.")
                       .arg(sizeText(content), sizeText((placed & QRect({}, size)).size())));
        else if (content != size)
            remark(Formats::tr("It was filled up to %1 with transparent dots.").arg(sizeText(size)));

        SpriteArt art{choices_.role};
        for (int index = 0, count = keptFrames(perImage * drawing_.frames.size(), size); index < count;
             ++index) {
            const QRect from = sheet.frameAt(index % perImage % columns, index % perImage / columns);
            art.frames += render(drawing_.frames[index / perImage], from, placed, size);
            if (index < perImage && perImage > 1)
                fitted_.cuts += QRect(from.topLeft() * zoom_, from.size() * zoom_);
        }
        if (hasFourSides(role.layout) && art.frames.size() < 4) {
            remark(Formats::tr("The missing directions were made by turning the first frame."));
            while (art.frames.size() < 4)
                art.frames +=
                    art.frames.first().transformed(derivationOf(role.layout, int(art.frames.size())));
        }
        art.frameTimes = timesFor(art, perImage);
        takeOverRole();
        // A spare sprite does nothing, so its role and its frames are still to be asked about.
        fitted_.needsNoDialog = choices_.role != SpriteRole::Spare;
        addAsset(fitted_, *choices_.name, art);
    }

    void addFont() {
        constexpr qint64 kLargestSheet = 1024 * 1024;
        checkLimit(qint64(size_.width()) * size_.height(), kLargestSheet,
                   Formats::tr("dots in a font's picture"));
        remarkOnConversion();
        // The frames of an animation are its glyphs.
        const int count =
            int(std::min<qint64>(drawing_.frames.size(), kLargestSheet / size_.width() / size_.height()));
        Picture sheet(size_.width() * count, size_.height());
        for (int index = 0; index < count; ++index) {
            const Picture frame = render(drawing_.frames[index], {{}, size_}, {{}, size_}, size_);
            for (int y = 0; y < frame.height(); ++y)
                for (int x = 0; x < frame.width(); ++x)
                    sheet.set({index * frame.width() + x, y}, frame.at({x, y}));
        }
        if (count > 1 && !choices_.frameSize)
            choices_.frameSize = size_;
        const QList<int> stated = statedNumbers(kFrameKey);
        const bool isExported = stated.size() == 2 && isTiledBy(size_, {stated[0], stated[1]});
        const SpriteArt font =
            fitFont(sheet, isExported ? std::optional(QSize(stated[0], stated[1])) : std::nullopt, fitted_);
        for (QRect& cut : fitted_.cuts)
            cut = {cut.topLeft() * zoom_, cut.size() * zoom_};
        takeOverRole();
        addAsset(fitted_, *choices_.name, font);
    }

private:
    QList<int> timesFor(const SpriteArt& art, int framesPerImage) {
        if (drawing_.frames.size() == 1 || drawing_.frameTimes.isEmpty() || choices_.dropsTimes) {
            // Times that were set in the editor outlast a new version of the picture.
            const auto* old = replacedContent<SpriteArt>(fitted_);
            QList<int> times = old != nullptr ? old->frameTimes : QList<int>();
            if (!times.isEmpty())
                times.resize(art.frames.size(), times.value(times.size() - 1));
            return times;
        }
        if (!canBeTimed(art.role) || framesPerImage > 1) {
            remark(Formats::tr(
                "The times of its frames were left out, since these frames are not played in turn."));
            return {};
        }
        QList<int> times = drawing_.frameTimes.first(art.frames.size());
        if (!std::ranges::all_of(times, isFrameTime))
            remark(Formats::tr("Frame times were brought within %1 to %2 ms.")
                       .arg(limits::kShortestFrameMs)
                       .arg(limits::kLongestFrameMs));
        for (int& time : times)
            time = std::clamp(time, limits::kShortestFrameMs, limits::kLongestFrameMs);
        return times;
    }

    void remark(const QString& sentence) { fitted_.remarks += sentence; }

    QList<int> statedNumbers(QLatin1String key) const {
        QList<int> numbers;
        for (const QString& word : drawing_.firstImage.text(key).split(u' ', Qt::SkipEmptyParts))
            numbers += word.toUShort();
        return numbers;
    }

    void remarkOnConversion() {
        if (zoom_ > 1)
            remark(Formats::tr("Every %1 pixels were taken as one dot, which gives %2.")
                       .arg(sizeText({zoom_, zoom_}), sizeText(size_)));
        if (drawing_.hasFaintPixels)
            remark(Formats::tr("Its faintest pixels became transparent."));
        if (converter_.isLossless())
            return;
        const std::array sentences{Formats::tr("Its shades were parted into ink and paper."),
                                   Formats::tr("Its shades were dithered."),
                                   Formats::tr("Its shades were rounded to the nearest greys.")};
        remark(sentences[int(*choices_.shading)]);
    }

    QSize scaledInto(QSize size, QSize slot) {
        if (fitsWithin(size, slot))
            return size;
        const QSize scaled = size.scaled(slot, Qt::KeepAspectRatio).expandedTo({1, 1});
        remark(Formats::tr("It was scaled down from %1 to %2.").arg(sizeText(size), sizeText(scaled)));
        return scaled;
    }

    /// Whether all that lies outside the frames is one colour, as the gaps of a real sheet are.
    bool hasBlankGaps(const SheetLayout& sheet) const {
        const QSize count = sheet.countIn(size_);
        std::optional<uchar> gap;
        for (int y = 0; y < size_.height(); ++y) {
            const uchar* line = drawing_.frames.first().constScanLine(y * zoom_);
            for (int x = 0; x < size_.width(); ++x) {
                const uchar lightness = line[qsizetype(x) * zoom_];
                if (!sheet.isInFrame({x, y}, count) &&
                    std::exchange(gap, lightness).value_or(lightness) != lightness)
                    return false;
            }
        }
        return true;
    }

    /// The narrowest blank gaps with which frames of this size fill the picture.
    std::optional<SheetLayout> layoutFor(QSize frame) const {
        constexpr int kWidestGap = 4;
        for (int margin = 0; margin <= kWidestGap; ++margin) {
            for (int spacing = 0; spacing <= kWidestGap; ++spacing) {
                const SheetLayout sheet{frame, choices_.spacing.value_or(spacing),
                                        choices_.margin.value_or(margin)};
                const bool hasGaps = sheet.spacing > 0 || sheet.margin > 0;
                if (sheet.fills(size_) &&
                    (!hasGaps || (sheet.countIn(size_) != QSize(1, 1) && hasBlankGaps(sheet))))
                    return sheet;
            }
        }
        return std::nullopt;
    }

    SheetLayout chosenLayout() {
        const int border = 2 * choices_.margin.value_or(0);
        const QSize inner = size_ - QSize(border, border);
        if (inner.isEmpty())
            refuse(Formats::tr("the margin leaves nothing of the picture"));
        const QSize frame =
            chosenOr(choices_.frameSize, [&] {
                const QSize whole = proposedFrameSize();
                const int side = std::min(inner.width(), inner.height());
                const QSize square(side, side);
                const SpriteRoleInfo& role = infoOf(choices_.role);
                if (choices_.spacing.value_or(0) > 0)
                    return role.width > 0 && layoutFor({role.width, role.height})
                               ? QSize(role.width, role.height)
                               : square;
                const bool mayBeStrip = whole == size_ && drawing_.frames.size() == 1 &&
                                        converter_.hasClear() && side >= kCellSize &&
                                        statedNumbers(kFrameKey).isEmpty() &&
                                        size_ != QSize(role.width, role.height) &&
                                        std::max(inner.width(), inner.height()) > 3 * side;
                return mayBeStrip && layoutFor(square).value_or(SheetLayout()).spacing > 0 ? square : whole;
            }).boundedTo(inner);
        const SheetLayout sheet =
            layoutFor(frame).value_or(SheetLayout{frame, choices_.spacing.value_or(0), border / 2});
        choices_.spacing = sheet.spacing;
        choices_.margin = sheet.margin;
        return sheet;
    }

    QSize proposedFrameSize() const {
        const QList<int> stated = statedNumbers(kFrameKey);
        const SpriteRoleInfo& role = infoOf(choices_.role);
        const bool isStrip = size_.width() == role.width || size_.height() == role.height;
        if (stated.size() == 2 && isTiledBy(size_, {stated[0], stated[1]}))
            return {stated[0], stated[1]};
        if (drawing_.frames.size() > 1)
            return size_;
        const QSize slot(role.width, role.height);
        if (isStrip && isTiledBy(size_, slot))
            return slot;
        const int side = std::min(size_.width(), size_.height());
        const QSize square(side, side);
        const int count = std::max(size_.width(), size_.height()) / side;
        const bool isSquares = side >= kCellSize && isTiledBy(size_, square);
        if (role.width > 0) {
            const bool isLongerThanSlot = count * slot.height() > slot.width();
            return isSquares && isLongerThanSlot && slot != kScreenSize &&
                           (count >= 3 || converter_.hasClear())
                       ? square
                       : size_;
        }
        if (isTiledBy(size_, kScreenSize) &&
            (size_.width() == kScreenSize.width() || size_.height() == kScreenSize.height()))
            return kScreenSize;
        const bool looksLikeStrip = !fitsWithin(size_, kScreenSize) || (count >= 3 && converter_.hasClear());
        return isSquares && fitsWithin(square, kScreenSize) && looksLikeStrip ? square : size_;
    }

    int keptFrames(qint64 count, QSize size) {
        const int most = hasFourSides(infoOf(choices_.role).layout) ? 4 : kMaxFrames;
        const bool isFilled = !converter_.hasClear() && choices_.sizing != Sizing::Crop &&
                              choices_.offset.value_or(QPoint()).isNull();
        const Sprite shape{.width = uchar(size.width()),
                           .height = uchar(size.height()),
                           .isGrey = choices_.shading == Shading::Greys,
                           .isOpaque = isFilled && formatVersionOf(fitted_.pack) >= 2};
        constexpr int kSpriteOverhead = 20 + 4 * limits::kNameLength;
        // A film must not fill the pack to the brim, or the next edit would be refused.
        constexpr int kSpareBytes = 4096;
        const int room = roomIn(fitted_) - kSpriteOverhead;
        int kept = int(std::min<qint64>(count, most));
        const int frameBytes = shape.frameSize() + (drawing_.frameTimes.isEmpty() ? 0 : 2);
        if (kept * frameBytes > room)
            kept = std::max((room - kSpareBytes) / frameBytes, 1);
        if (kept < count)
            remark(kept == most
                       ? Formats::tr("This sprite holds %1 frames. Left out at the end: %2.")
                             .arg(kept)
                             .arg(count - kept)
                       : Formats::tr("The pack has room for %1 of the %2 frames; the rest were left out.")
                             .arg(kept)
                             .arg(count));
        return kept;
    }

    /// The dots `from` of an image, drawn at `to` in a picture of `size`.
    Picture render(const QImage& image, QRect from, QRect to, QSize size) const {
        QImage dots(size, QImage::Format_Grayscale8);
        dots.fill(uint(Drawing::kClear));
        const QRect shown = to & QRect({}, size);
        const auto edgeOf = [&](QPoint dot) {
            return QPoint(from.x() + (dot.x() - to.x()) * from.width() / to.width(),
                          from.y() + (dot.y() - to.y()) * from.height() / to.height()) *
                   zoom_;
        };
        for (int y = shown.top(); y <= shown.bottom(); ++y) {
            for (int x = shown.left(); x <= shown.right(); ++x) {
                const QRect area(edgeOf({x, y}), edgeOf({x + 1, y + 1}) - QPoint(1, 1));
                dots.scanLine(y)[x] = meanOf(image, area);
            }
        }
        return converter_.pictureOf(dots);
    }

    /// The first sprite to claim a role plays it, so the others must let go.
    void takeOverRole() {
        for (Asset<SpriteArt>& sprite : fitted_.pack.sprites) {
            if (choices_.replaces || isSpare(choices_.role) || sprite.content.role != choices_.role)
                continue;
            sprite.content.role = isFont(choices_.role) ? SpriteRole::SpareFont : SpriteRole::Spare;
            remark(Formats::tr("'%1' stays in the pack, but no longer plays this part.").arg(sprite.name));
        }
    }

    const Drawing& drawing_;
    Fitted& fitted_;
    Choices& choices_;
    InkConverter converter_;
    int zoom_;
    /// In dots.
    QSize size_;
};

void fitDrawing(const Drawing& drawing, Fitted& fitted) {
    fitted.source = drawing.firstImage;
    if (fitted.choices.kind == AssetKind::Palette)
        return fitPalette(swatchesOf(drawing), fitted);
    // Dithered edges would make letters ragged.
    if (isFont(fitted.choices.role) && !fitted.choices.shading &&
        drawing.firstImage.text(kFrameKey).isEmpty())
        fitted.choices.shading = Shading::Threshold;
    PictureFitter fitter(drawing, fitted);
    const AssetKind kind = chosenOr(fitted.choices.kind, [&] { return fitter.proposedKind(); });
    if (kind == AssetKind::Maze)
        fitter.addMaze();
    else if (kind == AssetKind::Sprite && isFont(fitted.choices.role))
        fitter.addFont();
    else if (kind == AssetKind::Sprite)
        fitter.addSprite();
    else
        refuse(Formats::tr("a picture can become a sprite, a font, a maze or a palette"));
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
