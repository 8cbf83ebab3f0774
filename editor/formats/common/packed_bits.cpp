#include "editor/formats/common/packed_bits.h"

#include "editor/formats/common/input_file.h"

namespace brick::editor::formats {
namespace {

bool isInPages(BitOrder order) {
    return order == BitOrder::PagesLowBitFirst || order == BitOrder::PagesHighBitFirst;
}

/// With the unused bits at the end of each row, or below the last page.
QSize paddedSize(const PackedPicture& picture, BitOrder order) {
    const auto padded = [bits = picture.wordBits](int dots) { return (dots + bits - 1) / bits * bits; };
    const QSize size = picture.size;
    return isInPages(order) ? QSize(size.width(), padded(size.height()))
                            : QSize(padded(size.width()), size.height());
}

bool bitAt(const PackedPicture& picture, const quint32* frame, BitOrder order, int x, int y) {
    const int bits = picture.wordBits;
    const int width = picture.size.width();
    const int index = isInPages(order) ? x + y / bits * width : x / bits + y * ((width + bits - 1) / bits);
    const int place = (isInPages(order) ? y : x) % bits;
    const bool isLowFirst = order == BitOrder::RowsLowBitFirst || order == BitOrder::PagesLowBitFirst;
    return (frame[index] >> (isLowFirst ? place : bits - 1 - place) & 1) != 0;
}

/// In the right order, the unused bits are all clear or all set.
bool hasEvenPadding(const PackedPicture& picture, BitOrder order) {
    const QSize padded = paddedSize(picture, order);
    std::array<bool, 2> isSeen{};
    for (int y = 0; y < padded.height(); ++y)
        for (int x = y < picture.size.height() ? picture.size.width() : 0; x < padded.width(); ++x)
            isSeen[int(bitAt(picture, picture.words.constData(), order, x, y))] = true;
    return !isSeen[0] || !isSeen[1];
}

/// How closely the dots of the rarer colour gather in the first frame. A wrong order scatters them.
qint64 coherence(const PackedPicture& picture, BitOrder order) {
    constexpr QSize kLargestSample(256, 256);
    const QSize size = picture.size.boundedTo(kLargestSample);
    const auto isSet = [&](int x, int y) { return bitAt(picture, picture.words.constData(), order, x, y); };
    int setDots = 0;
    for (int index = 0; index < size.width() * size.height(); ++index)
        setDots += int(isSet(index % size.width(), index / size.width()));
    const bool rarer = 2 * setDots <= size.width() * size.height();

    // Touching dots make lines. Those a little apart count too, since a dithered picture has no lines.
    constexpr int kRadius = 3;
    constexpr int kTouchingWeight = 6;
    qint64 score = 0;
    for (int index = 0; index < size.width() * size.height(); ++index) {
        const QPoint dot(index % size.width(), index / size.width());
        if (isSet(dot.x(), dot.y()) != rarer)
            continue;
        const QRect around = QRect(dot, dot).adjusted(-kRadius, -kRadius, kRadius, kRadius) & QRect({}, size);
        for (int y = around.top(); y <= around.bottom(); ++y)
            for (int x = around.left(); x <= around.right(); ++x)
                if (isSet(x, y) == rarer)
                    score += (QPoint(x, y) - dot).manhattanLength() == 1 ? kTouchingWeight : 1;
    }
    return score;
}

QRgb colourOfWord(quint32 word, PackedPicture::Encoding encoding) {
    if (encoding == PackedPicture::Encoding::Rgb565)
        return qRgb(int(word >> 11 & 31) * 255 / 31, int(word >> 5 & 63) * 255 / 63,
                    int(word & 31) * 255 / 31);
    const int level = encoding == PackedPicture::Encoding::Grey ? int(word) : word == 0 ? 255 : 0;
    return qRgb(level, level, level);
}

} // namespace

QString labelOf(BitOrder order) {
    const std::array labels{
        Formats::tr("Rows, high bit first (Adafruit GFX)"), Formats::tr("Rows, low bit first (XBM)"),
        Formats::tr("Pages, low bit on top (PCD8544)"), Formats::tr("Pages, high bit on top")};
    return labels[int(order)];
}

qsizetype wordsPerFrame(const PackedPicture& picture, BitOrder order) {
    if (picture.encoding != PackedPicture::Encoding::Bits)
        return qsizetype(picture.size.width()) * picture.size.height();
    const QSize padded = paddedSize(picture, order);
    return qsizetype(padded.width()) * padded.height() / picture.wordBits;
}

QList<BitOrder> possibleOrders(const PackedPicture& picture) {
    QList<BitOrder> orders;
    for (const BitOrder order : kBitOrders)
        if (picture.encoding == PackedPicture::Encoding::Bits &&
            picture.words.size() % wordsPerFrame(picture, order) == 0)
            orders += order;
    return orders;
}

BitOrder likeliestOrder(const QList<PackedPicture>& pictures, std::optional<BitOrder> stated,
                        BitOrder hinted) {
    constexpr int kMostSamples = 16;
    const QList<PackedPicture> samples = pictures.mid(0, kMostSamples);
    const auto evidenceFor = [&](BitOrder order) {
        int possible = 0;
        int exact = 0;
        int evenlyPadded = 0;
        qint64 shapes = 0;
        for (const PackedPicture& picture : samples) {
            if (!possibleOrders(picture).contains(order))
                continue;
            const qsizetype frame = wordsPerFrame(picture, order);
            ++possible;
            exact += int(frame == picture.groupLength || frame == picture.words.size());
            evenlyPadded += int(hasEvenPadding(picture, order));
            shapes += coherence(picture, order);
        }
        // Few tools write this order, so it must be clearly better.
        if (order == BitOrder::PagesHighBitFirst)
            shapes -= shapes / 20;
        return std::tuple(possibleOrders(pictures.first()).contains(order), possible, exact, evenlyPadded,
                          order == stated, shapes, order == hinted);
    };
    return std::ranges::max(kBitOrders, {}, evidenceFor);
}

QList<QImage> unpack(const PackedPicture& picture, BitOrder order) {
    QList<QImage> frames;
    for (qsizetype at = 0; at < picture.words.size(); at += wordsPerFrame(picture, order)) {
        const quint32* words = picture.words.constData() + at;
        QImage& image = frames.emplace_back(picture.size, QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0; x < image.width(); ++x) {
                const bool isBits = picture.encoding == PackedPicture::Encoding::Bits;
                const bool isOpaque =
                    picture.mask.isEmpty() || bitAt(picture, picture.mask.constData() + at, order, x, y);
                const quint32 word =
                    isBits ? quint32(bitAt(picture, words, order, x, y)) : words[y * image.width() + x];
                line[x] = isOpaque ? colourOfWord(word, picture.encoding) : 0;
            }
        }
    }
    return frames;
}

} // namespace brick::editor::formats
