#include "app/window/cube/cube_drawings.h"

#include "cube/logic/show.h"
#include "cube/view/cube_painter.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QPainter>

namespace brick::app {
namespace {

struct CubeDrawings {
    Q_DECLARE_TR_FUNCTIONS(CubeDrawings)
};

void drawCubeDesign(Drawing& drawing, int x, const cube::Settings& design, const DrawingColours& colours) {
    using enum Drawing::Anchor;
    const auto colourOf = [](cube::Hsv colour) {
        return QColor::fromHsv(colour.hue * 360 / 256, colour.saturation, colour.value).rgb();
    };
    constexpr int kLength = 6;
    drawing.box(QRectF(x, 42, 190, 34), cube::CubePainter::kDarkness, 17);
    for (int index = 0; index < kLength; ++index)
        drawing.disc(QPointF(x + 18 + 22 * index, 59), 8,
                     colourOf(cube::mix(design.tail, design.head, 255 * index / (kLength - 1))));
    drawing.disc(QPointF(x + 172, 59), 6, colourOf(design.dot));
    drawing.text(QPointF(x, 94),
                 CubeDrawings::tr("A move every %1 ms").arg(design.framesPerMove * cube::kFrameMs), 13,
                 colours.ink, Start);
    drawing.text(QPointF(x, 126), CubeDrawings::tr("At length %1").arg(int(design.winningLength)), 13,
                 colours.ink, Start);
    drawing.text(QPointF(x, 158),
                 CubeDrawings::tr("Hunger %1, caution %2, whim %3,")
                     .arg(int(design.hunger))
                     .arg(int(design.caution))
                     .arg(int(design.whim)),
                 13, colours.ink, Start);
    drawing.text(QPointF(x, 177),
                 CubeDrawings::tr("straightness %1, shyness %2")
                     .arg(int(design.straightness))
                     .arg(int(design.shyness)),
                 13, colours.ink, Start);
}

} // namespace

const cube::Frame& sampleCubeFrame() {
    static const cube::Frame kFrame = [] {
        cube::Show show({}, 3);
        while (show.game().length() < 9 || show.game().dotAge() < cube::Game::kRipeAge)
            show.advance();
        cube::Frame frame;
        show.draw(frame);
        return frame;
    }();
    return kFrame;
}

void paintSampleCube(QPainter& painter, const QRectF& room) {
    const QRectF square = fittedIn(room, {1, 1});
    constexpr int kSide = 160;
    QBrush picture(cube::CubePainter(kSide, {}).paint(sampleCubeFrame()));
    picture.setTransform(QTransform::fromTranslate(square.x(), square.y())
                             .scale(square.width() / kSide, square.width() / kSide));
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.drawRoundedRect(square, 8, 8);
}

Drawing drawCubeBoard(const DrawingColours& colours) {
    using enum Drawing::Anchor;
    Drawing drawing({680, 290});
    drawing.box({0, 0, 680, 290}, colours.paper, 10);
    drawing.box({230, 25, 240, 240}, 0x1d4f91, 12);
    for (const int y : {38, 232}) {
        drawing.box(QRectF(244, y, 212, 20), 0x16181c, 2);
        for (int hole = 0; hole < 16; ++hole)
            drawing.box(QRectF(249.5 + 13 * hole, y + 7, 6, 6), 0xc9a548, 1);
    }
    for (const QRectF& chip : {QRectF(326, 112, 46, 46), QRectF(400, 82, 44, 30), QRectF(400, 178, 44, 30)})
        drawing.box(chip, 0x16181c, 3);

    drawing.line(u"M40 108H150"_s, colours.minor, 8);
    drawing.box({146, 91, 66, 34}, colours.minor, 7);
    drawing.box({212, 98, 14, 20}, 0xaab0b8);
    drawing.box({224, 92, 42, 32}, 0xc5cad1, 3);
    drawing.box({242, 166, 22, 50}, 0xc5cad1, 3);
    drawing.box({246, 170, 14, 20}, 0x16181c, 2);
    drawing.text({296, 182}, u"USB"_s, 12, 0xffffff, Start, true);
    drawing.text({296, 202}, u"HOST"_s, 12, 0xa9c1e4, Start);
    drawing.ring({253, 190}, 36, 0xf5a623, 3);

    const auto label = [&](QPointF at, const QString& number, const QString& text) {
        drawing.disc(at, 12, colours.accent);
        drawing.text(at, number, 13, colours.paper, Drawing::Anchor::Middle, true);
        drawing.text(at + QPointF(19, 0), text, 13, colours.ink, Start);
    };
    drawing.line(u"M458 48H480L496 145L480 242H458"_s, colours.accent, 1.5);
    label({504, 145}, u"1"_s, CubeDrawings::tr("Seat the cube here"));
    label({32, 190}, u"2"_s, CubeDrawings::tr("Switch at USB"));
    label({32, 66}, u"3"_s, CubeDrawings::tr("Cable to the computer"));
    return drawing;
}

Drawing drawCubeDesigns(const std::optional<cube::Settings>& onCube, const cube::Settings& inPack,
                        const DrawingColours& colours) {
    using enum Drawing::Anchor;
    Drawing drawing({720, 190});
    int y = 30;
    for (const QString& name : {CubeDrawings::tr("Colours"), CubeDrawings::tr("Pace"),
                                CubeDrawings::tr("Wins"), CubeDrawings::tr("Personality")})
        drawing.text(QPointF(0, y += 32), name, 13, colours.minor, Start);
    drawing.text({150, 14}, CubeDrawings::tr("On the cube"), 14, colours.ink, Start, true);
    drawing.text({440, 14}, CubeDrawings::tr("In the open pack"), 14, colours.ink, Start, true);
    if (onCube)
        drawCubeDesign(drawing, 150, *onCube, colours);
    drawCubeDesign(drawing, 440, inPack, colours);
    return drawing;
}

} // namespace brick::app
