#include "editor/import/import_preview.h"

#include "core/snake/board_painter.h"
#include "editor/sprite/sprite_sample.h"
#include "emulator/lcd/lcd_widget.h"
#include "pack/compiler.h"
#include "pack/font_art.h"
#include "pack/frame_times.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QTime>

namespace brick::editor {
namespace {

/// A piano roll that turns its page as the play head reaches the edge.
void drawRoll(Canvas& screen, const Tune& tune, int tick) {
    constexpr int kTicksPerDot = Note::kTicksPerBeat / 8;
    int lowest = kHighestPitch;
    int highest = kLowestPitch;
    for (const Note& note : tune.notes) {
        if (note.pitch != kRest) {
            lowest = std::min<int>(lowest, note.pitch);
            highest = std::max<int>(highest, note.pitch);
        }
    }
    const int span = std::max(highest - lowest, 12);
    const int head = tick / kTicksPerDot;
    const int left = head - head % Canvas::kWidth;
    const Painter painter(screen);
    int start = 0;
    for (const Note& note : tune.notes) {
        const int x = start / kTicksPerDot - left;
        start += note.ticks;
        const int y = (Canvas::kHeight - 2) / 2 +
                      (lowest + highest - 2 * note.pitch) * (Canvas::kHeight - 8) / (2 * span);
        if (note.pitch != kRest)
            painter.fill({x, y, std::max(start / kTicksPerDot - left - x - 1, 1), 2});
    }
    if (tick > 0)
        painter.invert({head - left, 0, 1, Canvas::kHeight});
}

void drawCorner(Canvas& screen, const PackView& pack, const MapView& map) {
    const auto sprite = pack.find(AssetKind::Sprite, map.sprite);
    const Sprite tiles = sprite ? pack.spriteAsset(*sprite).art.sprite : Sprite();
    for (int row = 0; row < std::min(map.rows, Canvas::kHeight); ++row)
        for (int column = 0; column < std::min(map.columns, Canvas::kWidth); ++column)
            if (const MapTile tile = map.at({column, row}); tile != 0)
                Painter(screen).sprite(tiles, tile - 1, {column * tiles.width, row * tiles.height});
}

} // namespace

ImportPreview::ImportPreview(const Palette& colours)
    : colours_(colours), lcd_(new emulator::LcdWidget), play_(new QPushButton(tr("&Play"))),
      caption_(new QLabel) {
    lcd_->setAccessibleName(tr("Preview"));
    lcd_->setMinimumSize(3 * (Canvas::kWidth + 2), 3 * (Canvas::kHeight + 2));
    lcd_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    lcd_->setLook(colours_);
    caption_->setTextFormat(Qt::PlainText);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption_->setFixedHeight(captionHeight());
    caption_->setForegroundRole(QPalette::PlaceholderText);
    play_->setObjectName("play");
    play_->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(caption_, 1);
    row->addWidget(play_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(lcd_, 1);
    column->addLayout(row);

    connect(play_, &QPushButton::clicked, this, &ImportPreview::togglePlaying);
    connect(&animation_, &QTimer::timeout, this, [this] {
        position_ = (position_ + 1) % frameCount();
        startFrame();
        draw();
    });
    connect(&audition_, &Audition::sounded, this, &ImportPreview::sounded);
    connect(&audition_, &Audition::sounded, this, [this](Tone tone) { buzzer_.play(tone); });
    connect(&audition_, &Audition::moved, this, [this](int tick) {
        position_ = tick;
        draw();
    });
    connect(&audition_, &Audition::stopped, this, [this] {
        position_ = 0;
        draw();
    });
}

void ImportPreview::setAsset(const Pack& pack, AssetId asset) {
    if (asset != asset_)
        clear();
    pack_ = *CompiledPack::open(*compile(pack));
    asset_ = asset;
    lcd_->setLook(asset.kind == AssetKind::Palette ? pack.palettes[asset.index].content : colours_);
    lcd_->setCursor(asset.kind == AssetKind::Maze || asset.kind == AssetKind::Sprite ? Qt::SizeAllCursor
                                                                                     : Qt::ArrowCursor);
    if (asset.kind == AssetKind::Tune)
        audition_.setMelody(pack.tunes[asset.index].content);
    else
        position_ %= frameCount();
    if (asset.kind == AssetKind::Sprite)
        frameTimes_ = playedFrameTimes(pack.sprites[asset.index].content);
    if (frameCount() <= 1)
        animation_.stop();
    draw();
}

void ImportPreview::clear() {
    animation_.stop();
    audition_.stop();
    asset_ = {};
    position_ = 0;
    draw();
}

int ImportPreview::captionHeight() {
    return QPushButton().sizeHint().height();
}

void ImportPreview::startFrame() {
    animation_.start(frameTimes_.at(position_));
}

int ImportPreview::frameCount() const {
    if (asset_.kind != AssetKind::Sprite)
        return 1;
    const PackView::SpriteAsset sprite = pack_.view().spriteAsset(asset_.index);
    return isFont(sprite.role) ? 1 : sprite.art.sprite.frameCount;
}

void ImportPreview::draw() {
    const PackView& pack = pack_.view();
    screen_ = {};
    Scene scene;
    QString caption;
    if (asset_.kind == AssetKind::Sprite && isFont(pack.spriteAsset(asset_.index).role)) {
        const Font font = pack.spriteAsset(asset_.index).art;
        // Words show whether each glyph got the right name.
        const QString words = font.has(U'A') ? tr("Quick brown FOX 0123456789") : u"1234567890"_s;
        Painter(screen_).paragraph(font, words.toStdString(),
                                   {1, 1, Canvas::kWidth - 2, Canvas::kHeight - 2});
        caption = tr("%1 glyphs, %2 dots tall").arg(font.glyphs.size()).arg(font.height());
    } else if (asset_.kind == AssetKind::Sprite) {
        screen_ = sampleScreen(pack, asset_.index, position_);
        const Sprite sprite = pack.spriteAsset(asset_.index).art.sprite;
        caption = tr("%1×%2, frame %3 of %4")
                      .arg(sprite.width)
                      .arg(sprite.height)
                      .arg(position_ + 1)
                      .arg(sprite.frameCount);
    } else if (asset_.kind == AssetKind::Tune) {
        const Tune tune = pack.tuneAsset(asset_.index).tune;
        drawRoll(screen_, tune, position_);
        const auto clock = [](Millis time) { return QTime(0, 0).addMSecs(time.count()).toString(u"m:ss"); };
        caption = tr("%1 of %2").arg(clock(tune.timeOf(position_)), clock(tune.length()));
    } else if (asset_.kind == AssetKind::Map) {
        const MapView map = pack.map(asset_.index);
        drawCorner(screen_, pack, map);
        caption = tr("The top left of %1×%2 tiles").arg(map.columns).arg(map.rows);
    } else if (asset_.kind != AssetKind::Info) {
        const bool isMaze = asset_.kind == AssetKind::Maze;
        const snake::Game game({pack.mode(asset_.kind == AssetKind::Mode ? asset_.index : 0),
                                pack.maze(isMaze ? asset_.index : 0)});
        snake::drawGame(screen_, pack, game);
        snake::describeGame(scene, game);
        if (isMaze)
            caption = tr("Drag the maze to place it.");
    }
    lcd_->setFrame(screen_, scene);
    caption_->setText(caption);
    play_->setVisible(asset_.kind == AssetKind::Tune || frameCount() > 1);
    play_->setText(audition_.isPlaying() || animation_.isActive() ? tr("Sto&p") : tr("&Play"));
}

void ImportPreview::togglePlaying() {
    if (audition_.isPlaying())
        audition_.stop();
    else if (animation_.isActive())
        animation_.stop();
    else if (asset_.kind == AssetKind::Tune)
        audition_.start(0);
    else
        startFrame();
    draw();
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    dragOrigin_ = event->pos();
}

void ImportPreview::mouseMoveEvent(QMouseEvent* event) {
    if (asset_.kind != AssetKind::Maze && asset_.kind != AssetKind::Sprite)
        return;
    const int dots = asset_.kind == AssetKind::Maze ? kCellSize : 1;
    const QSize step = QSize(lcd_->width() / Canvas::kWidth, lcd_->height() / Canvas::kHeight) * dots;
    const QPoint moved = event->pos() - dragOrigin_;
    const QPoint distance(moved.x() / step.width(), moved.y() / step.height());
    dragOrigin_ += QPoint(distance.x() * step.width(), distance.y() * step.height());
    if (!distance.isNull())
        emit dragged(distance);
}

} // namespace brick::editor
