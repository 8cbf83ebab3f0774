#include "editor/sprite/sprite_editor.h"

#include "editor/sprite/pen_options.h"
#include "editor/sprite/shade_bar.h"
#include "editor/sprite/sprite_edits.h"
#include "editor/sprite/sprite_properties.h"
#include "editor/sprite/sprite_sample.h"
#include "editor/sprite/timeline.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/pictures.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QPainter>

namespace brick::editor {
namespace {

constexpr QColor kEarlierFrameTint{0xe0, 0x30, 0x30, 110};
constexpr QColor kLaterFrameTint{0x30, 0x60, 0xf0, 110};
constexpr int kSmallThumbnail = Canvas::kHeight * 2 / 3;

} // namespace

SpriteEditor::SpriteEditor(Document& document)
    : GridEditor(document, Drawing::Subject::Sprite), shades_(new ShadeBar(drawing())),
      penOptions_(new PenOptions(drawing())), timeline_(new Timeline(document)), sample_(new SampleView),
      properties_(new SpriteProperties(document)) {
    Menus all = menus();
    all.tools += {makeAction(this, {"smaller-brush", tr("Smaller brush"), Qt::Key_BracketLeft, {}, false},
                             [this] { penOptions_->growBrush(-1); }),
                  makeAction(this, {"larger-brush", tr("Larger brush"), Qt::Key_BracketRight, {}, false},
                             [this] { penOptions_->growBrush(1); })};
    all.edit += QList{makeSeparator(this)} + timeline_->menuActions();
    setMenus(all);

    toolBar()->addSeparator();
    toolBar()->addWidget(shades_);
    toolBar()->addWidget(penOptions_);
    timeline_->setThumbnailHeight(kSmallThumbnail);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(toolBar());
    layout->addWidget(&grid(), 1);
    layout->addWidget(timeline_);
    addPanel(new Fold(u"sprite-properties"_s, tr("Role and size"), Fold::State::Open, properties_));
    addPanel(new Fold(u"sprite-sample"_s, tr("Sample"), Fold::State::Open, sample_));

    grid().addOverlay([this](QPainter& painter) { paintGreyMarks(painter); });
    grid().addOverlay([this](QPainter& painter) { paintOnionSkin(painter); });
    connect(timeline_, &Timeline::aboutToChoose, this, &SpriteEditor::leaveFrames);
    connect(timeline_, &Timeline::chosen, this, &SpriteEditor::enterFrames);
    connect(timeline_, &Timeline::viewChanged, this, &SpriteEditor::showFrame);
    connect(timeline_, &Timeline::typingFinished, this, [this] { grid().setFocus(); });
    connect(penOptions_, &PenOptions::chosen, this, [this] { grid().setFocus(); });
}

int SpriteEditor::frame() const {
    return timeline_->chosenFrames().first();
}

void SpriteEditor::setFrame(int frame) {
    timeline_->choose({std::max(frame, 0)});
}

void SpriteEditor::leaveFrames(const QList<int>& next) {
    carriedText_ = next.contains(frame()) ? drawing().lettering() : std::nullopt;
    carriedText_ ? drawing().cancel() : drawing().release();
}

void SpriteEditor::enterFrames() {
    const std::optional<Rect> selection = drawing().selection();
    refresh();
    drawing().select(selection);
    if (const auto text = std::exchange(carriedText_, std::nullopt))
        drawing().setLettering(*text);
}

void SpriteEditor::refresh() {
    art_ = document().chosen<SpriteArt>().content;
    timeline_->refresh();
    Drawing::Sheets sheets;
    for (const int chosen : timeline_->chosenFrames())
        sheets += {art_.frames.at(chosen)};
    drawing().setSheets(sheets);
    // Nothing lies behind the title, and a hole in it would double its size.
    const bool isBackdrop =
        art_.role == SpriteRole::Title && !sheets.first().picture.pixels().contains(Pixel::Clear);
    drawing().setBlank(isBackdrop ? Pixel::Paper : Pixel::Clear);
    grid().setBadge(sheets.size() > 1 ? tr("Editing %1 frames").arg(sheets.size()) : QString());
    grid().setColours(document().chosenPalette());
    shades_->setColours(document().chosenPalette());
    penOptions_->showFontsOf(document().pack());
    properties_->refresh();
    showFrame();
}

void SpriteEditor::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kRoomyHeight = 560;
    timeline_->setThumbnailHeight(height() >= kRoomyHeight ? Canvas::kHeight : kSmallThumbnail);
}

Result<> SpriteEditor::store(const Sheet& /*sheet*/, const QString& text, Step step) {
    // The first frame goes first, since the frames that are derived from it follow it.
    const QList<int>& chosen = timeline_->chosenFrames();
    SpriteArt art = art_;
    for (int frame = 0; frame < art.frames.size(); ++frame)
        if (const qsizetype place = chosen.indexOf(frame); place >= 0)
            art = withFrame(art, frame, drawing().sheets().at(place).picture);
    return document().edit(art, text, step);
}

void SpriteEditor::showFrame() {
    const int index = document().chosenIndex(AssetKind::Sprite);
    if (!isVisible() || art_.frames.isEmpty() || index >= countOf(document().pack(), AssetKind::Sprite))
        return;
    const Palette colours = document().chosenPalette();
    const int played = timeline_->playedFrame().value_or(frame());
    // A stroke must be seen as it is drawn.
    const Picture& picture = art_.frames.at(drawing().isBusy() ? frame() : played);
    grid().setArt(
        imageOf(timeline_->showsDither() ? dithered(picture, usualOrigin(art_)) : picture, colours));
    sample_->setScreen(sampleScreen(document().compiled().view(), index, played), colours);
}

/// Tells a dithered grey from plain ink and paper, where the dots are large enough.
void SpriteEditor::paintGreyMarks(QPainter& painter) const {
    constexpr int kSmallestMarkedCell = 10;
    if (!timeline_->showsDither() || timeline_->playedFrame() ||
        painter.transform().m11() < kSmallestMarkedCell)
        return;
    const Picture& picture = drawing().sheet().picture;
    const Palette colours = document().chosenPalette();
    painter.setRenderHint(QPainter::Antialiasing, false);
    forEachPoint(picture.bounds(), [&](Point dot) {
        if (const Pixel pixel = picture.at(dot); pixel > Pixel::Paper && pixel < Pixel::Ink)
            painter.fillRect(QRectF(dot.x + 0.38, dot.y + 0.38, 0.28, 0.28), colourOf(pixel, colours));
    });
}

void SpriteEditor::paintOnionSkin(QPainter& painter) const {
    if (!timeline_->showsOnionSkin() || timeline_->playedFrame())
        return;
    const int shown = frame();
    const Picture& current = art_.frames[shown];
    for (const auto& [neighbour, tint] :
         {std::pair(shown - 1, kEarlierFrameTint), {shown + 1, kLaterFrameTint}}) {
        if (neighbour < 0 || neighbour >= art_.frames.size())
            continue;
        QImage skin(current.width(), current.height(), QImage::Format_ARGB32);
        forEachPoint(current.bounds(), [&, &other = art_.frames[neighbour], colour = tint.rgba()](Point dot) {
            const Pixel pixel = other.at(dot);
            const bool shows = pixel != Pixel::Clear && pixel != Pixel::Paper && pixel != current.at(dot);
            skin.setPixel(dot.x, dot.y, shows ? colour : 0);
        });
        painter.drawImage(0, 0, skin);
    }
}

} // namespace brick::editor
