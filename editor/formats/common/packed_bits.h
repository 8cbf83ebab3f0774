#pragma once

// Pictures as the arrays of numbers that microcontroller code holds.

#include <QImage>
#include <QList>

namespace brick::editor::formats {

/// Rows run from the top, each filled up to whole words. A page is a band of rows with a word for each
/// column.
enum class BitOrder {
    /// As Adafruit GFX and image2cpp.
    RowsHighBitFirst,
    /// As XBM and u8g2.
    RowsLowBitFirst,
    /// As the memory of the PCD8544 and the SSD1306.
    PagesLowBitFirst,
    PagesHighBitFirst,
};
inline constexpr std::array kBitOrders{BitOrder::RowsHighBitFirst, BitOrder::RowsLowBitFirst,
                                       BitOrder::PagesLowBitFirst, BitOrder::PagesHighBitFirst};

/// In the user's language.
QString labelOf(BitOrder order);

struct PackedPicture {
    /// What a word holds: a dot in each bit, or one whole pixel.
    enum class Encoding { Bits, InkUnlessZero, Grey, Rgb565 };

    QString name;
    QSize size;
    Encoding encoding = Encoding::Bits;
    int wordBits = 8;
    /// Of one frame or several.
    QList<quint32> words;
    /// How many words the inner braces hold, or else all of them. It is often one frame.
    qsizetype groupLength = 0;
    /// Empty, or as `words` with a bit set for each opaque dot.
    QList<quint32> mask;
};

struct PackedPictures {
    /// Never empty.
    QList<PackedPicture> pictures;
    /// The likeliest.
    BitOrder order = BitOrder::RowsHighBitFirst;
    /// The file names that order.
    bool statesOrder = false;
    /// Each picture is known to be one frame, and not a strip.
    bool statesFrames = false;
};

qsizetype wordsPerFrame(const PackedPicture& picture, BitOrder order);

/// Those in which the words make whole frames. None if a word is a pixel.
QList<BitOrder> possibleOrders(const PackedPicture& picture);

/// Judges by the arrays' lengths, then by their unused bits, then by `stated`, and last by which order draws
/// the most coherent shapes. `hinted` settles a tie.
BitOrder likeliestOrder(const QList<PackedPicture>& pictures, std::optional<BitOrder> stated,
                        BitOrder hinted);

QList<QImage> unpack(const PackedPicture& picture, BitOrder order);

} // namespace brick::editor::formats
