// Pictures in C code: XBM files, and the arrays that tools for small LCDs write.

#include "editor/formats/pictures/c_source.h"
#include "editor/formats/pictures/picture_formats.h"
#include "support/literals.h"

#include <QRegularExpression>

#include <cmath>

namespace brick::editor::formats {
namespace {

using Encoding = PackedPicture::Encoding;

enum class FrameCount { One, Any };

bool mentions(const QString& text, const QString& pattern) {
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// The array as pictures of `size`, if its length allows that.
std::optional<PackedPicture> asPicture(const CArray& array, QSize size, FrameCount frames) {
    if (size.isEmpty() || array.words.isEmpty() || std::max(size.width(), size.height()) > kMaxSide)
        return std::nullopt;
    const qsizetype count = array.words.size();
    PackedPicture picture{.name = array.name,
                          .size = size,
                          .wordBits = array.wordBits,
                          .words = array.words,
                          .groupLength = array.groupLength > 0 ? array.groupLength : count};
    const quint32 highest = std::ranges::max(array.words);
    const auto holdsOneFrame = [&](BitOrder order) {
        return wordsPerFrame(picture, order) == count || wordsPerFrame(picture, order) == picture.groupLength;
    };
    const qsizetype pixels = qsizetype(size.width()) * size.height();
    // The length of a very low picture would also suit pages of bits.
    const bool looksLikePixels =
        count == pixels && size.width() > 1 && (array.wordBits > 8 || (highest <= 1 && !array.looksLikeBits));
    // Bytes are sometimes declared as int.
    for (const int bits : {highest <= 0xff ? 8 : array.wordBits,
                           highest <= 0xffff && array.wordBits > 16 ? 16 : array.wordBits, array.wordBits}) {
        picture.wordBits = bits;
        if (!looksLikePixels && std::ranges::any_of(possibleOrders(picture), holdsOneFrame))
            return picture;
    }

    if (count % pixels == 0 && (count == pixels || picture.groupLength == pixels)) {
        constexpr quint32 kHighestDigit = 9;
        if (highest > 0xffff)
            return std::nullopt;
        picture.encoding = highest <= kHighestDigit ? Encoding::InkUnlessZero
                           : array.wordBits > 8     ? Encoding::Rgb565
                                                    : Encoding::Grey;
        return picture;
    }
    // Several bytes to a pixel are colours in an unknown order, and not dozens of frames.
    const bool isColour = count % pixels == 0 && count / pixels <= 4 && size.width() >= 4;
    return frames == FrameCount::Any && !isColour && !possibleOrders(picture).isEmpty()
               ? std::optional(picture)
               : std::nullopt;
}

/// Arduboy's sprites and LCD Assistant's "include size" begin with the width and the height.
std::optional<PackedPicture> asPictureWithHeader(CArray array) {
    if (array.words.size() <= 2 || array.wordBits != 8)
        return std::nullopt;
    const QSize size(int(array.words[0]), int(array.words[1]));
    array.words.remove(0, 2);
    const bool isStated = size == array.declaredSize || array.nearbySizes.contains(size);
    const bool isPlausible = array.looksLikeBits && size.width() >= 4 && size.height() >= 4;
    return isStated || isPlausible
               ? asPicture(array, size,
                           isStated || size.height() % 8 == 0 ? FrameCount::Any : FrameCount::One)
               : std::nullopt;
}

/// The common screens, and a square.
QList<QSize> usualSizes(const CArray& array) {
    const qsizetype words = array.groupLength > 0 ? array.groupLength : array.words.size();
    const int side = int(std::lround(std::sqrt(double(words) * array.wordBits)));
    return {
        {Canvas::kWidth, Canvas::kHeight}, {128, 64}, {128, 32}, side % 8 == 0 ? QSize(side, side) : QSize()};
}

PackedPicture declaredPicture(CArray array, InputFile& input) {
    const QSize size = *array.declaredSize;
    checkPictureSize(size.width(), size.height());
    if (const auto picture = asPicture(array, size, FrameCount::Any))
        return *picture;
    // Some old programs end an XBM with a spare zero.
    if (array.words.endsWith(0U)) {
        array.words.removeLast();
        if (const auto picture = asPicture(array, size, FrameCount::One)) {
            input.remark(
                Formats::tr("A spare zero at the end of '%1' was left out.").arg(excerpt(array.name)));
            return *picture;
        }
        array.words += 0;
    }
    refuse(Formats::tr("the array's length, %1, does not suit a picture of %2×%3")
               .arg(array.words.size())
               .arg(size.width())
               .arg(size.height()),
           array.place);
}

/// Tries each hint at the size, the surest first.
PackedPicture pictureOf(const CArray& array, const CSource& source, InputFile& input) {
    if (array.problem)
        fail(*array.problem);
    const auto firstThatFits = [&](const QList<QSize>& sizes, FrameCount frames) {
        std::optional<PackedPicture> picture;
        for (qsizetype index = 0; index < sizes.size() && !picture; ++index)
            picture = asPicture(array, sizes[index], frames);
        return picture;
    };
    const std::optional<PackedPicture> withHeader = asPictureWithHeader(array);
    if (array.declaredSize) {
        const bool hasHeader = withHeader && withHeader->size == *array.declaredSize &&
                               !asPicture(array, *array.declaredSize, FrameCount::One);
        return hasHeader ? *withHeader : declaredPicture(array, input);
    }
    if (const auto picture = firstThatFits(array.nearbySizes + source.sizes, FrameCount::One))
        return *picture;
    if (withHeader)
        return *withHeader;
    if (const auto picture =
            firstThatFits(array.looksLikeBits ? array.nearbySizes : QList<QSize>(), FrameCount::Any))
        return *picture;
    // A row of dots in each pair of braces.
    if (array.groupLength > 1 && !array.looksLikeBits) {
        const QSize size(int(array.groupLength), int(array.words.size() / array.groupLength));
        if (const auto picture = asPicture(array, size, FrameCount::One);
            picture && picture->encoding == Encoding::InkUnlessZero)
            return *picture;
    }
    const auto guess =
        firstThatFits(array.looksLikeBits ? usualSizes(array) : QList<QSize>(), FrameCount::One);
    if (!guess || guess->encoding != Encoding::Bits)
        refuse(Formats::tr("no width and height in the file suit the array's length, %1; if it is a picture, "
                           "put a comment such as // 16x8 above it")
                   .arg(array.words.size()),
               array.place);
    input.remark(Formats::tr("The size of '%1' was guessed from its length as %2×%3. A comment such as // "
                             "16x8 above it gives another.")
                     .arg(excerpt(array.name), QString::number(guess->size.width()),
                          QString::number(guess->size.height())));
    return *guess;
}

/// Such as `hero_mask` after `hero` or `hero_ink`.
bool isMaskOf(const CArray& array, const PackedPicture& picture) {
    const qsizetype suffix = array.name.lastIndexOf(u"mask", -1, Qt::CaseInsensitive);
    const QStringView stem = QStringView(array.name).left(suffix);
    return suffix > 0 && !array.problem && picture.mask.isEmpty() && picture.encoding == Encoding::Bits &&
           array.words.size() == picture.words.size() && (picture.name + u'_').startsWith(stem) &&
           !picture.name.mid(suffix).contains(u"mask", Qt::CaseInsensitive);
}

QList<PackedPicture> picturesIn(InputFile& input) {
    const CSource source = parseCSource(input.text());
    QList<PackedPicture> pictures;
    std::optional<Problem> firstProblem;
    for (const CArray& array : source.arrays) {
        try {
            if (!pictures.isEmpty() && isMaskOf(array, pictures.last()))
                pictures.last().mask = array.words;
            else
                pictures += pictureOf(array, source, input);
        } catch (const Failure& failure) {
            firstProblem = firstProblem.value_or(failure.problem);
            input.remark(Formats::tr("The array '%1' was left out: %2.")
                             .arg(excerpt(array.name), failure.problem.toString()));
        }
    }
    if (pictures.isEmpty())
        fail(firstProblem.value_or(Problem{Formats::tr("the code holds no array of numbers")}));
    return pictures;
}

void checkPackedSizes(const QList<PackedPicture>& pictures) {
    qint64 frames = 0;
    qint64 pixels = 0;
    for (const PackedPicture& picture : pictures) {
        const qint64 count =
            picture.words.size() / std::min(wordsPerFrame(picture, BitOrder::RowsHighBitFirst),
                                            wordsPerFrame(picture, BitOrder::PagesLowBitFirst));
        checkPictureSize(picture.size.width(), picture.size.height(), count);
        checkLimit(frames += count, kMaxFileFrames, Formats::tr("frames"));
        checkLimit(pixels += count * picture.size.width() * picture.size.height(), kMaxPixels,
                   Formats::tr("pixels in all"));
    }
}

} // namespace

bool isXbm(InputFile& input) {
    return mentions(input.text(), uR"(#[ \t]*+define[ \t]++\S{0,200}?width\b)"_s) &&
           mentions(input.text(), uR"(bits\s*+\[)"_s) && isCArray(input);
}

bool isCArray(InputFile& input) {
    return hasCArray(input.text());
}

FileContent readCArrays(InputFile& input) {
    const QString& text = input.text();
    PackedPictures packed{picturesIn(input)};
    checkPackedSizes(packed.pictures);

    packed.statesFrames = text.contains(kCArrayHeading);
    std::optional<BitOrder> stated;
    if (packed.statesFrames)
        stated = BitOrder::PagesLowBitFirst;
    else if (isXbm(input) || mentions(text, uR"(\bdrawXBM)"_s))
        stated = BitOrder::RowsLowBitFirst;
    const BitOrder hinted = mentions(text, u"xbm|u8x8|u8g"_s)            ? BitOrder::RowsLowBitFirst
                            : mentions(text, u"vertical|page|arduboy"_s) ? BitOrder::PagesLowBitFirst
                                                                         : BitOrder::RowsHighBitFirst;
    packed.order = likeliestOrder(packed.pictures, stated, hinted);
    packed.statesOrder = packed.order == stated;

    for (const PackedPicture& picture : std::as_const(packed.pictures)) {
        if (picture.encoding == Encoding::Grey)
            input.remark(Formats::tr("Each byte was taken as the lightness of one pixel."));
        if (picture.encoding == Encoding::Rgb565)
            input.remark(Formats::tr("Each number was taken as the RGB565 colour of one pixel."));
    }
    Drawing drawing = unpackDrawings(packed, packed.order).first().content;
    drawing.packed = packed;
    return drawing;
}

} // namespace brick::editor::formats
