#include "editor/sprite/sprite_editor.h"

#include "editor/sprite/frame_strip.h"
#include "editor/sprite/shade_bar.h"
#include "editor/sprite/sprite_edits.h"
#include "editor/sprite/sprite_properties.h"
#include "editor/sprite/sprite_sample.h"
#include "editor/widgets/actions.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QPainter>

namespace brick::editor {
namespace {

constexpr std::chrono::milliseconds kPlaybackFrameTime{150};
constexpr QColor kEarlierFrameTint{0xe0, 0x30, 0x30, 110};
constexpr QColor kLaterFrameTint{0x30, 0x60, 0xf0, 110};

} // namespace

SpriteEditor::SpriteEditor(Document& document)
    : GridEditor(document, Drawing::Subject::Sprite), shades_(new ShadeBar(drawing())),
      strip_(new FrameStrip), sample_(new SampleView), properties_(new SpriteProperties(document)) {
    const QList<QAction*> frameActions = makeFrameActions();
    Menus all = menus();
    all.tools += QList{makeSeparator(this)} + frameActions;
    all.tools += makeAction(this, {"previous-frame", tr("Previous frame"), Qt::Key_Comma, {}, false},
                            [this] { stepFrame(-1); });
    all.tools += makeAction(this, {"next-frame", tr("Next frame"), Qt::Key_Period, {}, false},
                            [this] { stepFrame(1); });
    setMenus(all);

    auto* side = new QVBoxLayout;
    side->addWidget(sample_);
    side->addWidget(properties_, 1);

    auto* middle = new QHBoxLayout;
    middle->addWidget(shades_);
    middle->addWidget(&grid(), 1);
    middle->addLayout(side);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(toolBar());
    layout->addLayout(middle, 1);
    layout->addWidget(makeToolBar(tr("Frame tools"), frameActions));
    layout->addWidget(strip_);

    grid().addOverlay([this](QPainter& painter) { paintOnionSkin(painter); });
    connect(strip_, &QListWidget::currentRowChanged, this, &SpriteEditor::setFrame);
    playback_.setInterval(kPlaybackFrameTime);
    connect(&playback_, &QTimer::timeout, this, [this] {
        ++playedFrame_;
        showSample();
    });
}

QList<QAction*> SpriteEditor::makeFrameActions() {
    actions_.add = makeAction(
        this, {"add", tr("Add frame"), Qt::Key_N, tr("Add an empty frame, or characters to a font.")},
        [this] {
            const Rect bounds = drawing().sheet().bounds();
            art_.characters.isEmpty() ? addFrame(Picture(bounds.width, bounds.height)) : addGlyphs();
        });
    actions_.duplicate = makeAction(this, {"duplicate", tr("Duplicate frame"), Qt::Key_D},
                                    [this] { addFrame(art_.frames.at(frame_)); });
    actions_.remove = makeAction(this, {"delete", tr("Delete frame"), Qt::SHIFT | Qt::Key_D},
                                 [this] { change(withoutFrame(art_, frame_), tr("Delete frame"), frame_); });
    actions_.earlier = makeAction(this, {"earlier", tr("Move frame earlier"), Qt::CTRL | Qt::Key_Comma},
                                  [this] { moveFrame(-1); });
    actions_.later = makeAction(this, {"later", tr("Move frame later"), Qt::CTRL | Qt::Key_Period},
                                [this] { moveFrame(1); });
    actions_.derive =
        makeAction(this,
                   {"derive", tr("Derive from first frame"), Qt::Key_K,
                    tr("Link this frame to the first again. On the first frame, link all three.")},
                   [this] {
                       SpriteArt art = art_;
                       for (int frame = 1; frame < art.frames.size(); ++frame)
                           if (frame_ == 0 || frame == frame_)
                               art = withDerivedFrame(art, frame);
                       change(art, tr("Derive frames"), frame_);
                   });
    actions_.onion = makeToggle(this,
                                {"onion", tr("Onion skin"), Qt::SHIFT | Qt::Key_O,
                                 tr("Show the frame before in red and the frame after in blue.")},
                                [this](bool /*isOn*/) { grid().update(); });
    actions_.play = makeToggle(
        this, {"play", tr("Play frames"), Qt::Key_P, tr("Play the frames in the sample while you draw.")},
        [this](bool isOn) {
            isOn ? playback_.start() : playback_.stop();
            playedFrame_ = frame_;
            showSample();
        });
    return {actions_.add,   actions_.duplicate, actions_.remove, actions_.earlier,
            actions_.later, actions_.derive,    actions_.onion,  actions_.play};
}

void SpriteEditor::enableFrameActions() {
    const FrameLayout layout = infoOf(art_.role).layout;
    const bool isSided = hasFourSides(layout);
    const bool isSequence = !isSided && layout != FrameLayout::Glyphs;
    const qsizetype count = art_.frames.size();
    actions_.add->setEnabled(!isSided && count < kMaxFrames);
    actions_.duplicate->setEnabled(isSequence && count < kMaxFrames);
    actions_.remove->setEnabled(!isSided && count > 1);
    actions_.earlier->setEnabled(isSequence && frame_ > 0);
    actions_.later->setEnabled(isSequence && frame_ + 1 < count);
    actions_.derive->setEnabled(isSided && !isDerived(art_, frame_));
    actions_.onion->setEnabled(count > 1);
    actions_.play->setEnabled(isSequence && count > 1);
    if (!actions_.play->isEnabled())
        actions_.play->setChecked(false);
}

void SpriteEditor::setFrame(int frame) {
    drawing().release();
    frame_ = std::clamp(frame, 0, std::max(int(art_.frames.size()) - 1, 0));
    refresh();
}

void SpriteEditor::refresh() {
    const SpriteArt art = document().chosen<SpriteArt>().content;
    goToChangedFrame(art);
    art_ = art;
    frame_ = std::clamp(frame_, 0, int(art.frames.size()) - 1);

    const Palette colours = document().chosenPalette();
    drawing().setSheet({art.frames[frame_]});
    grid().setColours(colours);
    shades_->setColours(colours);
    strip_->showFrames(art, colours, frame_);
    fitSidePanel();
    properties_->refresh();
    enableFrameActions();
    showSample();
}

/// The side panel shrinks to leave room for the grid, and more so for an animation, whose frames are large.
void SpriteEditor::fitSidePanel() {
    const int largest = infoOf(art_.role).layout == FrameLayout::Animation ? 3 : 4;
    sample_->setScale(std::clamp(width() * 9 / 20 / Canvas::kWidth, 2, largest));
    properties_->setFixedWidth(sample_->width());
}

void SpriteEditor::resizeEvent(QResizeEvent* /*event*/) {
    fitSidePanel();
}

QSize SpriteEditor::minimumSizeHint() const {
    const int spare = sample_->width() - 2 * (Canvas::kWidth + 2);
    return GridEditor::minimumSizeHint() - QSize(spare, 0);
}

/// An undo must not change a frame out of sight.
void SpriteEditor::goToChangedFrame(const SpriteArt& art) {
    if (const int index = document().chosenIndex(AssetKind::Sprite); std::exchange(index_, index) != index) {
        frame_ = 0;
        drawing().select(std::nullopt);
    } else if (art.frames != art_.frames && art.frames.first().bounds() == art_.frames.first().bounds() &&
               (art.frames.size() != art_.frames.size() || art.frames[frame_] == art_.frames.at(frame_))) {
        frame_ = int(std::ranges::mismatch(art.frames, std::as_const(art_.frames)).in1 - art.frames.begin());
    }
}

Result<> SpriteEditor::store(const Sheet& sheet, const QString& text, Step step) {
    return document().edit(withFrame(art_, frame_, sheet.picture), text, step);
}

void SpriteEditor::hideEvent(QHideEvent* /*event*/) {
    actions_.play->setChecked(false);
}

void SpriteEditor::change(const SpriteArt& art, const QString& text, int frame) {
    if (document().edit(art, text))
        setFrame(frame);
}

void SpriteEditor::addFrame(const Picture& picture) {
    SpriteArt art = art_;
    art.frames.insert(frame_ + 1, picture);
    change(art, tr("Add frame"), frame_ + 1);
}

void SpriteEditor::addGlyphs() {
    QString characters =
        QInputDialog::getText(this, tr("Add glyphs"), tr("The characters to add to this font:"))
            .normalized(QString::NormalizationForm_C);
    characters.removeIf([](QChar character) { return character.isSurrogate(); });
    if (characters.isEmpty())
        return;
    SpriteArt art = art_;
    for (const QChar character : std::as_const(characters))
        art = withGlyph(art, character);
    change(art, tr("Add glyphs"), int(art.characters.indexOf(characters.front())));
}

void SpriteEditor::moveFrame(int by) {
    SpriteArt art = art_;
    art.frames.move(frame_, frame_ + by);
    change(art, tr("Move frame"), frame_ + by);
}

void SpriteEditor::stepFrame(int by) {
    setFrame(int((frame_ + by + art_.frames.size()) % art_.frames.size()));
}

void SpriteEditor::showSample() {
    if (!isVisible() || index_ >= countOf(document().pack(), AssetKind::Sprite))
        return;
    const int frame = playback_.isActive() ? int(playedFrame_ % art_.frames.size()) : frame_;
    sample_->setScreen(sampleScreen(document().compiled().view(), index_, frame), document().chosenPalette());
}

void SpriteEditor::paintOnionSkin(QPainter& painter) const {
    if (!actions_.onion->isChecked())
        return;
    const Picture& current = art_.frames[frame_];
    for (const auto& [frame, tint] :
         {std::pair(frame_ - 1, kEarlierFrameTint), {frame_ + 1, kLaterFrameTint}}) {
        if (frame < 0 || frame >= art_.frames.size())
            continue;
        QImage skin(current.width(), current.height(), QImage::Format_ARGB32);
        forEachPoint(current.bounds(), [&, &other = art_.frames[frame], colour = tint.rgba()](Point dot) {
            const Pixel pixel = other.at(dot);
            const bool shows = pixel != Pixel::Clear && pixel != Pixel::Paper && pixel != current.at(dot);
            skin.setPixel(dot.x, dot.y, shows ? colour : 0);
        });
        painter.drawImage(0, 0, skin);
    }
}

} // namespace brick::editor
