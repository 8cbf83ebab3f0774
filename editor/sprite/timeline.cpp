#include "editor/sprite/timeline.h"

#include "editor/sprite/frame_strip.h"
#include "editor/sprite/sprite_edits.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/tool_row.h"
#include "pack/font_art.h"
#include "pack/frame_times.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QInputDialog>
#include <QSpinBox>

#include <numeric>

namespace brick::editor {

Timeline::Timeline(Document& document)
    : document_(document), strip_(new FrameStrip), isTimed_(new QCheckBox), time_(new QSpinBox) {
    makeActions();
    auto* row =
        new ToolRow(tr("Frame tools"),
                    {actions_.play, actions_.add, actions_.duplicate, actions_.remove, actions_.earlier,
                     actions_.later, actions_.derive, actions_.onion, actions_.dither, actions_.all});
    row->addWidget(makeTimeInputs());
    strip_->setStatusTip(tr(
        "Drag, or click with Shift or Ctrl, to choose several frames. The tools then work on all of them."));
    strip_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    strip_->setContextMenuPolicy(Qt::ActionsContextMenu);
    strip_->addActions({actions_.add, actions_.duplicate, actions_.remove, actions_.earlier, actions_.later,
                        actions_.derive, actions_.all});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(row);
    layout->addWidget(strip_);

    connect(strip_, &FrameStrip::framesChosen, this, &Timeline::choose);
    connect(strip_, &FrameStrip::deletePressed, actions_.remove, &QAction::trigger);
    playback_.setSingleShot(true);
    playback_.setTimerType(Qt::PreciseTimer);
    playback_.callOnTimeout(this, [this] { play(playedFrame_ + 1); });
}

void Timeline::makeActions() {
    const auto toggleView = [this](bool /*isOn*/) { emit viewChanged(); };
    actions_ = {
        .play = makeToggle(this,
                           {"play", tr("Play frames"), Qt::Key_P,
                            tr("Play the frames at the game's pace. You can draw meanwhile.")},
                           [this](bool isOn) {
                               playback_.stop();
                               isOn ? play(chosen_.first()) : emit viewChanged();
                           }),
        .add = makeAction(
            this, {"add", tr("Add frame"), Qt::Key_N, tr("Add an empty frame, or characters to a font.")},
            [this] { isFont(art_.role) ? addGlyphs() : addFrame(); }),
        .duplicate =
            makeAction(this, {"duplicate", tr("Duplicate frames"), Qt::Key_D}, [this] { duplicateFrames(); }),
        .remove = makeAction(this, {"delete", tr("Delete frames"), Qt::SHIFT | Qt::Key_D},
                             [this] { deleteFrames(); }),
        .earlier = makeAction(this, {"earlier", tr("Move frames earlier"), Qt::CTRL | Qt::Key_Comma},
                              [this] { moveFrames(-1); }),
        .later = makeAction(this, {"later", tr("Move frames later"), Qt::CTRL | Qt::Key_Period},
                            [this] { moveFrames(1); }),
        .derive = makeAction(this,
                             {"derive", tr("Derive from first frame"), Qt::Key_K,
                              tr("Link this frame to the first again. On the first frame, link all three.")},
                             [this] { deriveFrames(); }),
        .onion = makeToggle(this,
                            {"onion", tr("Onion skin"), Qt::SHIFT | Qt::Key_O,
                             tr("Show the frame before in red and the frame after in blue.")},
                            toggleView),
        .dither = makeToggle(this,
                             {"dither", tr("Dither the greys"), Qt::SHIFT | Qt::Key_G,
                              tr("Show greys as the dots that the phone will draw for them.")},
                             toggleView),
        .all = makeAction(this,
                          {"all-frames", tr("All frames"), Qt::Key_A,
                           tr("Draw, erase, type and paste on every frame at once."), false},
                          [this] {
                              QList<int> frames = allFrames();
                              frames.move(chosen_.first(), 0);
                              choose(chosen_.size() == frames.size() ? frames.first(1) : frames);
                          })};
    actions_.all->setCheckable(true);
    actions_.dither->setChecked(true);
    menuActions_ = {actions_.all,
                    actions_.add,
                    actions_.duplicate,
                    actions_.remove,
                    actions_.earlier,
                    actions_.later,
                    actions_.derive,
                    makeAction(this, {"previous-frame", tr("Previous frame"), Qt::Key_Comma, {}, false},
                               [this] { stepFrame(-1); }),
                    makeAction(this, {"next-frame", tr("Next frame"), Qt::Key_Period, {}, false},
                               [this] { stepFrame(1); }),
                    actions_.play,
                    actions_.onion,
                    actions_.dither};
}

QWidget* Timeline::makeTimeInputs() {
    isTimed_->setObjectName("timed");
    isTimed_->setFocusPolicy(Qt::TabFocus);
    connect(isTimed_, &QCheckBox::clicked, this, [this](bool isOn) {
        SpriteArt art = art_;
        art.frameTimes = isOn ? playedFrameTimes(art_) : QList<int>();
        change(art, tr("Change frame times"), chosen_);
    });
    time_->setAccessibleName(tr("Frame time"));
    time_->setToolTip(tr("Frame time"));
    time_->setStatusTip(tr("How long each of the chosen frames is shown."));
    time_->setRange(limits::kShortestFrameMs, limits::kLongestFrameMs);
    time_->setSingleStep(10);
    time_->setSuffix(tr(" ms"));
    time_->setKeyboardTracking(false);
    connect(time_, &QSpinBox::valueChanged, this, &Timeline::setTime);
    connect(time_, &QSpinBox::editingFinished, this, [this] {
        // Enter also gives the time that is shown to chosen frames that have another.
        if (time_->hasFocus()) {
            setTime(time_->value());
            emit typingFinished();
        }
        document_.endGesture();
    });
    auto* inputs = new QWidget;
    auto* row = new QHBoxLayout(inputs);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(isTimed_);
    row->addWidget(time_);
    return inputs;
}

void Timeline::refresh() {
    const SpriteArt art = document_.chosen<SpriteArt>().content;
    goToChangedFrame(art);
    art_ = art;
    const int last = int(art.frames.size()) - 1;
    if (std::ranges::max(chosen_) > last)
        chosen_ = {std::min(chosen_.first(), last)};
    strip_->showFrames(art, document_.chosenPalette(), chosen_);
    showControls();
}

void Timeline::setThumbnailHeight(int height) {
    strip_->setThumbnailHeight(height);
    if (!art_.frames.isEmpty())
        strip_->showFrames(art_, document_.chosenPalette(), chosen_);
}

void Timeline::showControls() {
    const FrameLayout layout = infoOf(art_.role).layout;
    const bool isSided = hasFourSides(layout);
    const bool isSequence = !isSided && layout != FrameLayout::Glyphs;
    const qsizetype count = art_.frames.size();
    const auto offer = [](QAction* action, bool suitsRole, bool isPossible) {
        action->setVisible(suitsRole);
        action->setEnabled(isPossible);
    };
    offer(actions_.play, isSequence, count > 1);
    offer(actions_.add, !isSided, count < kMaxFrames);
    offer(actions_.duplicate, isSequence, count + chosen_.size() <= kMaxFrames);
    offer(actions_.remove, !isSided, count > chosen_.size());
    offer(actions_.earlier, isSequence, !chosen_.contains(0));
    offer(actions_.later, isSequence, !chosen_.contains(count - 1));
    offer(actions_.derive, isSided, !isDerived(art_, chosen_.first()));
    offer(actions_.onion, true, count > 1);
    offer(actions_.all, true, count > 1);
    actions_.all->setChecked(count > 1 && chosen_.size() == count);
    if (!actions_.play->isEnabled())
        actions_.play->setChecked(false);

    const bool hasVariants = layout == FrameLayout::Variants;
    isTimed_->setText(hasVariants ? tr("Animate") : tr("Timed"));
    isTimed_->setStatusTip(
        hasVariants ? tr("Play the frames in turn. Otherwise the game picks one of them each time.")
                    : tr("Give each frame a time of its own. Otherwise the game sets the pace."));
    isTimed_->setChecked(!art_.frameTimes.isEmpty());
    showValue(*time_, playedFrameTimes(art_).at(chosen_.first()));
    time_->parentWidget()->setVisible(canBeTimed(art_.role));
}

/// An undo must not change a frame out of sight.
void Timeline::goToChangedFrame(const SpriteArt& art) {
    if (const int index = document_.chosenIndex(AssetKind::Sprite); std::exchange(index_, index) != index) {
        chosen_ = {0};
        return;
    }
    if (art.frames == art_.frames || art.frames.first().bounds() != art_.frames.first().bounds())
        return;
    const auto hasChanged = [&](int frame) { return art.frames[frame] != art_.frames.at(frame); };
    if (art.frames.size() != art_.frames.size() || std::ranges::none_of(std::as_const(chosen_), hasChanged))
        chosen_ = {
            int(std::ranges::mismatch(art.frames, std::as_const(art_.frames)).in1 - art.frames.begin())};
}

void Timeline::choose(const QList<int>& frames) {
    emit aboutToChoose(frames);
    chosen_ = frames;
    refresh();
    emit chosen();
}

std::optional<int> Timeline::playedFrame() const {
    return playback_.isActive() ? std::optional(playedFrame_ % int(art_.frames.size())) : std::nullopt;
}

bool Timeline::showsOnionSkin() const {
    return actions_.onion->isChecked();
}

bool Timeline::showsDither() const {
    return actions_.dither->isChecked();
}

void Timeline::hideEvent(QHideEvent* /*event*/) {
    actions_.play->setChecked(false);
}

QList<int> Timeline::allFrames() const {
    QList<int> frames(art_.frames.size());
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

void Timeline::change(const SpriteArt& art, const QString& text, QList<int> frames) {
    if (!document_.edit(art, text))
        frames = chosen_;
    choose(frames);
}

void Timeline::addFrame() {
    const int place = chosen_.first() + 1;
    QList<int> order = allFrames();
    order.insert(place, chosen_.first());
    SpriteArt art = withFrames(art_, order);
    art.frames[place] = Picture(art.frames[place].width(), art.frames[place].height());
    change(art, tr("Add frame"), {place});
}

void Timeline::addGlyphs() {
    QString characters =
        QInputDialog::getText(this, tr("Add glyphs"), tr("The characters to add to this font:"))
            .normalized(QString::NormalizationForm_C);
    characters.removeIf([](QChar character) { return character.isSurrogate(); });
    if (characters.isEmpty() || !isFont(art_.role))
        return;
    SpriteArt art = art_;
    for (const QChar character : std::as_const(characters))
        art = withGlyph(art, character);
    change(art, tr("Add glyphs"), {int(art.characters.indexOf(characters.front()))});
}

void Timeline::duplicateFrames() {
    QList<int> copied = chosen_;
    std::ranges::sort(copied);
    const int place = copied.last() + 1;
    QList<int> copies(copied.size());
    std::iota(copies.begin(), copies.end(), place);
    change(withFrames(art_, allFrames().first(place) + copied + allFrames().sliced(place)),
           tr("Duplicate frames"), copies);
}

void Timeline::deleteFrames() {
    QList<int> kept = allFrames();
    kept.removeIf([this](int frame) { return chosen_.contains(frame); });
    if (!kept.isEmpty())
        change(withFrames(art_, kept), tr("Delete frames"),
               {std::min(std::ranges::min(chosen_), int(kept.size()) - 1)});
}

void Timeline::moveFrames(int by) {
    QList<int> moved = chosen_;
    // The leading frame goes first, and makes room for the next.
    std::ranges::sort(moved, {}, [by](int frame) { return -by * frame; });
    QList<int> order = allFrames();
    for (const int frame : std::as_const(moved))
        order.swapItemsAt(frame, frame + by);
    std::ranges::transform(std::as_const(chosen_), moved.begin(), [by](int frame) { return frame + by; });
    change(withFrames(art_, order), tr("Move frames"), moved);
}

void Timeline::deriveFrames() {
    SpriteArt art = art_;
    for (int frame = 1; frame < art.frames.size(); ++frame)
        if (chosen_.first() == 0 || chosen_.contains(frame))
            art = withDerivedFrame(art, frame);
    change(art, tr("Derive frames"), chosen_);
}

/// Within the chosen frames the choice stays, so that an edit to all of them can be looked over.
void Timeline::stepFrame(int by) {
    const int next = int((chosen_.first() + by + art_.frames.size()) % art_.frames.size());
    QList<int> frames = chosen_.contains(next) ? chosen_ : QList{next};
    frames.move(frames.indexOf(next), 0);
    choose(frames);
}

void Timeline::setTime(int ms) {
    SpriteArt art = art_;
    art.frameTimes = playedFrameTimes(art_);
    for (const int frame : std::as_const(chosen_))
        art.frameTimes[frame] = ms;
    if (!document_.edit(art, tr("Change frame times"), Step::Gesture))
        showControls();
}

void Timeline::play(int frame) {
    playedFrame_ = frame % int(art_.frames.size());
    playback_.start(playedFrameTimes(art_).at(playedFrame_));
    emit viewChanged();
}

} // namespace brick::editor
