#include "emulator/replay/gif_colours.h"

#include <algorithm>
#include <span>

namespace brick::replay {
namespace {

constexpr int kGifEntries = 256;
constexpr int kEntriesForFirstPicture = 200;

std::span<const QRgb> lineOf(const QImage& picture, int y) {
    return {reinterpret_cast<const QRgb*>(picture.constScanLine(y)), std::size_t(picture.width())};
}

int squaredDistance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return red * red + green * green + blue * blue;
}

QList<QRgb> commonestFirst(const QImage& picture) {
    QHash<QRgb, int> counts;
    for (int y = 0; y < picture.height(); ++y)
        for (const QRgb colour : lineOf(picture, y))
            ++counts[colour];
    std::vector<std::pair<int, QRgb>> ranked;
    for (const auto& [colour, count] : counts.asKeyValueRange())
        ranked.emplace_back(-count, colour);
    std::ranges::sort(ranked);
    QList<QRgb> colours;
    for (const auto& [count, colour] : ranked)
        colours += colour;
    return colours;
}

/// At least one pixel, since a frame cannot be empty.
QRect areaThatDiffers(const QImage& before, const QImage& after) {
    QRect area;
    for (int y = 0; y < after.height(); ++y) {
        const auto old = lineOf(before, y);
        const auto now = lineOf(after, y);
        if (std::ranges::equal(old, now))
            continue;
        const auto left = int(std::ranges::mismatch(now, old).in1 - now.begin());
        const auto right = int(now.rend() - std::mismatch(now.rbegin(), now.rend(), old.rbegin()).first);
        area |= QRect(left, y, right - left, 1);
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

} // namespace

GifColours::GifColours(const QImage& first) {
    const QList<QRgb> colours = commonestFirst(first);
    // Any less could not be seen, and would waste entries on the backlight's gradient.
    constexpr int kLeastTolerance = 6;
    for (tolerance_ = kLeastTolerance;; tolerance_ += tolerance_ / 4) {
        entries_ = {0};
        known_.clear();
        if (std::ranges::all_of(colours,
                                [this](QRgb colour) { return entryFor(colour) < kEntriesForFirstPicture; }))
            break;
    }
    // A nearer entry may have come after a colour was first matched.
    known_.clear();
}

uchar GifColours::entryFor(QRgb colour) {
    if (const auto known = known_.constFind(colour); known != known_.cend())
        return *known;
    int nearest = 0;
    int least = std::numeric_limits<int>::max();
    for (int index = kTransparent + 1; index < entries_.size(); ++index) {
        if (const int distance = squaredDistance(colour, entries_.at(index)); distance < least) {
            least = distance;
            nearest = index;
        }
    }
    // The fewer entries are left, the more a colour must differ to get one.
    const auto spent = int(std::max<qsizetype>(entries_.size() - kEntriesForFirstPicture, 0));
    if (least > tolerance_ + spent * spent / 2 && entries_.size() < kGifEntries) {
        nearest = int(entries_.size());
        entries_ += colour;
    }
    return known_[colour] = uchar(nearest);
}

QImage GifColours::changesIn(const QImage& picture) {
    const QRect area = last_.isNull() ? picture.rect() : areaThatDiffers(last_, picture);
    QImage changes(area.size(), QImage::Format_Indexed8);
    for (int y = 0; y < area.height(); ++y) {
        const auto now = lineOf(picture, area.y() + y).subspan(area.x());
        const auto old =
            last_.isNull() ? std::span<const QRgb>() : lineOf(last_, area.y() + y).subspan(area.x());
        uchar* const line = changes.scanLine(y);
        for (int x = 0; x < area.width(); ++x)
            line[x] = !old.empty() && old[x] == now[x] ? kTransparent : entryFor(now[x]);
    }
    changes.setColorTable(entries_);
    changes.setOffset(area.topLeft());
    last_ = picture;
    return changes;
}

} // namespace brick::replay
