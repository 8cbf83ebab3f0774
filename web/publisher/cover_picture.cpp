#include "web/publisher/cover_picture.h"

#include "emulator/phone/skin.h"

#include <QPainter>

namespace brick::web {

QImage coverPicture(const QString& name, const emulator::ScreenContents& screen, emulator::Cover cover) {
    using namespace emulator;
    constexpr int kBandHeight = 84;
    constexpr int kMargin = 24;
    constexpr int kLargestText = 44;
    constexpr int kSmallestText = 18;
    const QRect band(0, kCoverPictureSize.height() - kBandHeight, kCoverPictureSize.width(), kBandHeight);

    QImage picture(kCoverPictureSize, QImage::Format_RGB32);
    picture.fill(colourOf(cover).darker(260));
    QPainter painter(&picture);
    const PhoneLayout layout({band.width(), band.top()}, 1, {View::Closeup}, {});
    painter.drawImage(0, 0, renderPhone(layout, screen, {.cover = cover}));

    QFont font;
    font.setBold(true);
    const int room = band.width() - 2 * kMargin;
    font.setPixelSize(kLargestText);
    while (font.pixelSize() > kSmallestText && QFontMetrics(font).horizontalAdvance(name) > room)
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(band, Qt::AlignCenter, painter.fontMetrics().elidedText(name, Qt::ElideRight, room));
    return picture;
}

} // namespace brick::web
