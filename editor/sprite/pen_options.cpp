#include "editor/sprite/pen_options.h"

#include "editor/widgets/eliding_combo.h"
#include "pack/compile_pack.h"
#include "pack/font_art.h"
#include "support/literals.h"

#include <QBoxLayout>

namespace brick::editor {
namespace {

constexpr int kLargestTextScale = 4;

Assets<SpriteArt> fontsOf(Assets<SpriteArt> sprites) {
    sprites.removeIf([](const auto& sprite) { return !isFont(sprite.content.role); });
    return sprites;
}

} // namespace

PenOptions::PenOptions(Drawing& drawing)
    : drawing_(drawing), brush_(new QComboBox), font_(new ElidingCombo), scale_(new QComboBox) {
    for (int size = 1; size <= kLargestBrush; ++size)
        brush_->addItem(tr("Brush %1").arg(size));
    for (int scale = 1; scale <= kLargestTextScale; ++scale)
        scale_->addItem(u"%1×"_s.arg(scale));
    brush_->setMaxVisibleItems(kLargestBrush);
    font_->setFixedWidth(8 * fontMetrics().height() - 16);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 0, 0);
    row->setSpacing(4);
    const auto add = [&](QComboBox* box, const QString& name, const QString& hint) {
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setStatusTip(hint);
        connect(box, &QComboBox::activated, this, [this] {
            changePen();
            emit chosen();
        });
        row->addWidget(box);
    };
    add(brush_, tr("Brush size"), tr("How many dots across the tools draw. The keys [ and ] change it."));
    add(font_, tr("Font"), tr("The pack's fonts. File > Import makes one of a picture."));
    add(scale_, tr("Text size"), tr("Enlarge the letters."));

    const auto follow = [this] {
        const bool isText = drawing_.pen().tool == Tool::Text;
        brush_->setEnabled(drawing_.pen().usesBrush());
        brush_->setHidden(isText);
        font_->setHidden(!isText);
        scale_->setHidden(!isText);
    };
    connect(&drawing, &Drawing::penChanged, this, follow);
    follow();
}

void PenOptions::showFontsOf(const Pack& pack) {
    static const Assets<SpriteArt> builtin = fontsOf(builtinPack().sprites);
    const auto roleOf = [](const Asset<SpriteArt>& font) { return font.content.role; };
    Assets<SpriteArt> fonts = fontsOf(pack.sprites);
    for (const auto& font : builtin)
        if (std::ranges::count(std::as_const(fonts), roleOf(font), roleOf) == 0)
            fonts += font;
    // Text that is typed into one of the fonts must not change under its own letters.
    if (fonts == fonts_ || drawing_.lettering())
        return;
    // A font that has just come is the one that is wanted.
    const bool hasNew = !fonts_.isEmpty() && fonts.size() > fonts_.size();
    const auto wanted = hasNew ? std::ranges::mismatch(fonts, std::as_const(fonts_)).in1
                               : std::ranges::find(fonts, font_->currentText(), &Asset<SpriteArt>::name);
    const int index =
        int((wanted != fonts.end() ? wanted : std::ranges::find(fonts, SpriteRole::LargeFont, roleOf)) -
            fonts.begin());
    fonts_ = fonts;
    font_->clear();
    for (const auto& font : std::as_const(fonts_))
        font_->addItem(font.name);
    font_->setCurrentIndex(index);
    changePen();
}

void PenOptions::growBrush(int by) {
    brush_->setCurrentIndex(std::clamp(brush_->currentIndex() + by, 0, kLargestBrush - 1));
    changePen();
}

void PenOptions::changePen() {
    Pen pen = drawing_.pen();
    pen.size = brush_->currentIndex() + 1;
    pen.font = fonts_.value(font_->currentIndex()).content;
    pen.textScale = scale_->currentIndex() + 1;
    drawing_.setPen(pen);
}

} // namespace brick::editor
