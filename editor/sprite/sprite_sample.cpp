#include "editor/sprite/sprite_sample.h"

#include "core/snake/board_painter.h"
#include "core/snake/body.h"
#include "editor/widgets/pictures.h"
#include "pack/maze_rows.h"

#include <QPainter>

namespace brick::editor {
namespace {

/// `path` is in the symbols of kHeadSymbols, from the tail. A `*` is a meal in the cell just entered.
snake::Body snakeAlong(Cell tail, QStringView path) {
    snake::Body body(tail, Direction(kHeadSymbols.indexOf(path.first())));
    for (const QChar symbol : path) {
        if (symbol == u'*')
            body.swallow();
        else
            body.growTowards(Direction(kHeadSymbols.indexOf(symbol)));
    }
    return body;
}

struct SampleSnake {
    snake::Body body;
    bool isMouthOpen = false;
};

/// Between them they use every frame of every body part.
QList<SampleSnake> sampleSnakes() {
    return {{snakeAlong(Cell::at(0, 0), u">>>*>>vvv*vv<<*<<^^^>>")},
            {snakeAlong(Cell::at(7, 5), u"^^*^^^*>>>*vvv*<*v*>>>*^^"), true},
            {snakeAlong(Cell::at(12, 0), u">>v")},
            {snakeAlong(Cell::at(19, 4), u"<<<"), true},
            {snakeAlong(Cell::at(19, 6), u"vv<<")},
            {snakeAlong(Cell::at(0, 7), u">>>"), true},
            {snakeAlong(Cell::at(8, 8), u"<<^")},
            {snakeAlong(Cell::at(14, 5), u"vvv"), true}};
}

void drawSampleBoard(const Painter& painter, const PackView& pack, int frame) {
    Maze maze;
    for (const Point wall : {Point{18, 0}, {17, 1}, {18, 1}, {19, 1}, {18, 2}, {16, 0}})
        maze.walls.insert(Cell::at(wall.x, wall.y));
    snake::drawMaze(painter, pack, maze, Edges::Deadly);
    for (const SampleSnake& sample : sampleSnakes())
        snake::drawSnake(painter, pack, sample.body, sample.isMouthOpen);

    painter.text(pack.font(SpriteRole::DigitFont), "0123456789", {0, 1});
    int x = Canvas::kWidth;
    for (const SpriteRole role : {SpriteRole::Creature, SpriteRole::Packet, SpriteRole::Food}) {
        x -= pack.sprite(role).width + kCellSize;
        painter.sprite(pack.sprite(role), frame, {x, 2});
    }
}

/// The glyph that is being drawn, among its neighbours.
void drawSampleText(const Painter& painter, const Font& font, int frame) {
    constexpr int kGlyphsBefore = 3;
    QString text;
    for (const Glyph& glyph : font.glyphs.subspan(std::max(frame - kGlyphsBefore, 0)))
        text += QChar(glyph.character);
    painter.paragraph(font, text.toStdString(), {1, 1, Canvas::kWidth - 2, Canvas::kHeight - 2});
}

} // namespace

Canvas sampleScreen(const PackView& pack, int sprite, int frame) {
    Canvas screen;
    const Painter painter(screen);
    const PackView::SpriteAsset asset = pack.spriteAsset(sprite);
    const Sprite& picture = asset.art.sprite;
    const FrameLayout layout = infoOf(asset.role).layout;
    if (layout == FrameLayout::Glyphs)
        drawSampleText(painter, asset.art, frame);
    else if (layout == FrameLayout::Animation || asset.role == SpriteRole::Icons ||
             asset.role == SpriteRole::Stars)
        painter.sprite(picture, frame,
                       {(Canvas::kWidth - picture.width) / 2, (Canvas::kHeight - picture.height) / 2});
    else
        drawSampleBoard(painter, pack, layout == FrameLayout::Variants ? frame : 0);
    return screen;
}

SampleView::SampleView() {
    // A height that it set itself would make a scroll bar come and go for ever.
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(tr("Sample"));
    setStatusTip(tr("The sprite as the game draws it."));
}

QSize SampleView::screenSize(int width) const {
    const int room = width - contentsMargins().left() - contentsMargins().right();
    return QSize(Canvas::kWidth + 2, Canvas::kHeight + 2) * std::clamp(room / (Canvas::kWidth + 2), 1, 4);
}

int SampleView::heightForWidth(int width) const {
    return screenSize(width).grownBy(contentsMargins()).height();
}

void SampleView::setScreen(const Canvas& screen, const Palette& colours) {
    screen_ = screen;
    colours_ = colours;
    update();
}

void SampleView::paintEvent(QPaintEvent* /*event*/) {
    const QSize size = screenSize(width());
    QPainter(this).drawPixmap((width() - size.width()) / 2, contentsRect().y(),
                              tileOf(imageOf(screen_, colours_), size, toQColor(colours_.paper)));
}

} // namespace brick::editor
