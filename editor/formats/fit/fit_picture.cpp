#include "editor/formats/fit/fitters.h"
#include "editor/formats/fit/tones.h"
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

class PictureFitter {
public:
    PictureFitter(const Drawing& drawing, Fitted& fitted)
        : drawing_(drawing), fitted_(fitted), choices_(fitted.choices), tones_(drawing, choices_),
          zoom_(settle(choices_.zoom, [&] { return proposedZoom(drawing); })),
          size_(drawing.cover.width() / zoom_, drawing.cover.height() / zoom_) {
        if (size_.isEmpty())
            refuse(Formats::tr("the picture is smaller than one dot at this zoom"));
    }

    AssetKind proposedKind() const {
        const bool looksLikeMaze = size_ == kBoardSize && drawing_.frames.size() == 1 &&
                                   tones_.levels() <= 2 && choices_.role == SpriteRole::Spare &&
                                   statedNumbers(kFrameKey).isEmpty();
        return looksLikeMaze ? AssetKind::Maze : AssetKind::Sprite;
    }

    void addMaze() {
        remarkOnTones();
        if (drawing_.frames.size() > 1)
            remark(Formats::tr("Frames left out: %1.").arg(drawing_.frames.size() - 1));
        // A small picture is a plan with a dot for each cell.
        constexpr QSize kLargestPlan(64, 64);
        const Sizing sizing = settle(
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
        remarkOnTones();
        if (drawing_.frames.size() > 1)
            remark(Formats::tr("The times of its frames were left out, since the game sets the pace."));
        const SpriteRoleInfo& role = infoOf(choices_.role);
        const QSize cut = settle(choices_.frameSize, [&] { return proposedFrameSize(); }).boundedTo(size_);
        const int columns = size_.width() / cut.width();
        const int perImage = columns * (size_.height() / cut.height());
        if (perImage > 1)
            remark(Formats::tr("It was cut into %1 frames of %2.").arg(perImage).arg(sizeText(cut)));
        if (!isTiledBy(size_, cut))
            remark(Formats::tr("What was left over at the right or the bottom was cropped off."));

        const QSize slot = role.width > 0 ? QSize(role.width, role.height) : kScreenSize;
        const bool scales = settle(choices_.sizing, [] { return Sizing::Scale; }) == Sizing::Scale;
        const QSize content = scales ? scaledInto(cut, slot) : cut;
        const QSize size = role.width > 0 ? slot : content.boundedTo(slot);
        const QRect placed(settle(choices_.offset,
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
            const QPoint corner(index % perImage % columns * cut.width(),
                                index % perImage / columns * cut.height());
            art.frames += render(drawing_.frames[index / perImage], {corner, cut}, placed, size);
        }
        if (hasFourSides(role.layout) && art.frames.size() < 4) {
            remark(Formats::tr("The missing directions were made by turning the first frame."));
            while (art.frames.size() < 4)
                art.frames +=
                    art.frames.first().transformed(derivationOf(role.layout, int(art.frames.size())));
        }
        takeOverRole();
        // A spare sprite does nothing, so its role and its frames are still to be asked about.
        fitted_.isPlain = choices_.role != SpriteRole::Spare;
        addAsset(fitted_, *choices_.name, art);
    }

private:
    void remark(const QString& sentence) { fitted_.remarks += sentence; }

    QList<int> statedNumbers(QLatin1String key) const {
        QList<int> numbers;
        for (const QString& word : drawing_.cover.text(key).split(u' ', Qt::SkipEmptyParts))
            numbers += word.toUShort();
        return numbers;
    }

    void remarkOnTones() {
        if (zoom_ > 1)
            remark(Formats::tr("Every %1 pixels were taken as one dot, which gives %2.")
                       .arg(sizeText({zoom_, zoom_}), sizeText(size_)));
        if (tones_.isLossless())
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
            return isSquares && isLongerThanSlot && slot != kScreenSize && (count >= 3 || tones_.hasClear())
                       ? square
                       : size_;
        }
        if (isTiledBy(size_, kScreenSize) &&
            (size_.width() == kScreenSize.width() || size_.height() == kScreenSize.height()))
            return kScreenSize;
        const bool looksLikeStrip = !fitsWithin(size_, kScreenSize) || (count >= 3 && tones_.hasClear());
        return isSquares && fitsWithin(square, kScreenSize) && looksLikeStrip ? square : size_;
    }

    int keptFrames(qint64 count, QSize size) {
        const int most = hasFourSides(infoOf(choices_.role).layout) ? 4 : kMaxFrames;
        const Sprite shape{.width = uchar(size.width()),
                           .height = uchar(size.height()),
                           .isGrey = choices_.shading == Shading::Greys};
        constexpr int kSpriteOverhead = 20 + 4 * limits::kNameLength;
        // A film must not fill the pack to the brim, or the next edit would be refused.
        constexpr int kElbowRoom = 4096;
        const int room = roomIn(fitted_.pack) - kSpriteOverhead;
        int kept = int(std::min<qint64>(count, most));
        if (kept * shape.frameSize() > room)
            kept = std::max((room - kElbowRoom) / shape.frameSize(), 1);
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
        return tones_.pictureOf(dots);
    }

    /// The first sprite to claim a role plays it, so the others must let go.
    void takeOverRole() {
        for (Asset<SpriteArt>& sprite : fitted_.pack.sprites) {
            if (choices_.role == SpriteRole::Spare || sprite.content.role != choices_.role)
                continue;
            sprite.content.role = SpriteRole::Spare;
            remark(Formats::tr("'%1' stays in the pack, but no longer plays this part.").arg(sprite.name));
        }
    }

    const Drawing& drawing_;
    Fitted& fitted_;
    Choices& choices_;
    Tones tones_;
    int zoom_;
    /// In dots.
    QSize size_;
};

} // namespace

QList<SpriteRole> pictureRoles() {
    QList<SpriteRole> roles;
    for (int role = 0; role < kSpriteRoleCount; ++role)
        if (kSpriteRoles[role].layout != FrameLayout::Glyphs)
            roles += SpriteRole(role);
    return roles;
}

void fitPicture(const Drawing& drawing, Fitted& fitted) {
    if (fitted.choices.kind == AssetKind::Palette)
        return fitPalette(swatchesOf(drawing), fitted);
    PictureFitter fitter(drawing, fitted);
    const AssetKind kind = settle(fitted.choices.kind, [&] { return fitter.proposedKind(); });
    if (kind == AssetKind::Maze)
        fitter.addMaze();
    else if (kind == AssetKind::Sprite)
        fitter.addSprite();
    else
        refuse(Formats::tr("a picture can become a sprite, a maze or a palette"));
}

} // namespace brick::editor::formats
