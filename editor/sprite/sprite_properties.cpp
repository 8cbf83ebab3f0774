#include "editor/sprite/sprite_properties.h"

#include "editor/sprite/sprite_edits.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "editor/widgets/eliding_combo.h"
#include "pack/checks/pack_checks.h"
#include "pack/compile_pack.h"
#include "pack/font_art.h"
#include "support/literals.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace brick::editor {
namespace {

QString noteFor(const SpriteArt& art, bool isInGame) {
    if (art.role == SpriteRole::SpareFont)
        return SpriteProperties::tr("For the text tool and for scripts. Another role gives it to the phone.");
    if (art.role == SpriteRole::Spare)
        return isInGame
                   ? SpriteProperties::tr("A script draws it by its name.")
                   : SpriteProperties::tr("The game does not use a spare sprite until you give it a role.");
    switch (art.frameTimes.isEmpty() ? infoOf(art.role).layout : FrameLayout::Animation) {
    case FrameLayout::Animation:
        return SpriteProperties::tr("The frames are shown in turn.");
    case FrameLayout::Variants:
        return SpriteProperties::tr("The game picks one of the frames each time.");
    case FrameLayout::Glyphs:
        return SpriteProperties::tr("A glyph ends at its last column that is not transparent.");
    default:
        return SpriteProperties::tr("Draw the first frame, and the linked ones follow. Draw on another to "
                                    "give it a look of its own.");
    }
}

/// What a new role or size has cost, as sentences.
QStringList lossesBetween(const SpriteArt& before, const SpriteArt& after) {
    QStringList losses;
    const Rect old = before.frames.first().bounds();
    const Rect kept = after.frames.first().bounds();
    if (withSize(withSize(before, kept.width, kept.height), old.width, old.height) != before)
        losses += SpriteProperties::tr("Dots were lost: it was cropped from %1×%2 to %3×%4.")
                      .arg(old.width)
                      .arg(old.height)
                      .arg(kept.width)
                      .arg(kept.height);
    if (const qsizetype dropped = before.frames.size() - after.frames.size(); dropped > 0)
        losses += SpriteProperties::tr("Frames dropped: %1.").arg(dropped);
    if (!before.frameTimes.isEmpty() && after.frameTimes.isEmpty())
        losses += SpriteProperties::tr("The frame times were dropped.");
    return losses;
}

} // namespace

SpriteProperties::SpriteProperties(Document& document)
    : document_(document), role_(new ElidingCombo), width_(new QSpinBox), height_(new QSpinBox),
      note_(new QLabel), useButton_(new QPushButton(tr("Use this one"))) {
    for (int role = 0; role < kSpriteRoleCount; ++role)
        role_->addItem(labelOf(SpriteRole(role)));
    role_->setMaxVisibleItems(kSpriteRoleCount);
    role_->setAccessibleName(tr("Role"));
    role_->setFocusPolicy(Qt::StrongFocus);
    connect(role_, &QComboBox::activated, this, [this](int role) {
        const SpriteArt before = document_.chosen<SpriteArt>().content;
        SpriteArt art = withRole(before, SpriteRole(role));
        if (isFont(before.role) && art != before)
            art = completedFont(completedFont(art, document_.pack()), builtinPack());
        change(art, tr("Change role"));
    });

    width_->setRange(1, Canvas::kWidth);
    width_->setAccessibleName(tr("Width"));
    height_->setRange(1, Canvas::kHeight);
    height_->setAccessibleName(tr("Height"));
    auto* size = new QHBoxLayout;
    for (QSpinBox* spin : {width_, height_}) {
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::valueChanged, this, [this] {
            change(withSize(document_.chosen<SpriteArt>().content, width_->value(), height_->value()),
                   tr("Resize"));
        });
        size->addWidget(spin, 1);
    }
    size->insertWidget(1, new QLabel(u"×"_s));

    note_->setObjectName(u"sprite_note"_s);
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    useButton_->setObjectName(u"promote"_s);
    connect(useButton_, &QPushButton::clicked, this, &SpriteProperties::useThisSprite);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Role"), role_);
    form->addRow(tr("Size"), size);
    form->addRow(note_);
    form->addRow(useButton_);
}

void SpriteProperties::refresh() {
    const SpriteArt art = document_.chosen<SpriteArt>().content;
    role_->setCurrentIndex(int(art.role));
    const Rect bounds = art.frames.first().bounds();
    for (const auto& [spin, value] : {std::pair(width_, bounds.width), {height_, bounds.height}}) {
        showValue(*spin, value);
        spin->setEnabled(infoOf(art.role).width == 0);
    }
    const auto& sprites = document_.pack().sprites;
    const auto earlier = earlierSpriteInRole(sprites, document_.chosenIndex(AssetKind::Sprite));
    note_->setText(
        earlier ? tr("The game uses \"%1\", which comes first in this role.").arg(sprites[*earlier].name)
                : noteFor(art, isGame(document_.pack())));
    note_->setForegroundRole(QPalette::PlaceholderText);
    useButton_->setVisible(earlier.has_value());
}

void SpriteProperties::change(const SpriteArt& art, const QString& text) {
    const QStringList losses = lossesBetween(document_.chosen<SpriteArt>().content, art);
    if (!document_.edit(art, text)) {
        refresh();
    } else if (!losses.isEmpty()) {
        note_->setText(losses.join(u' ') + u' ' + tr("Undo brings them back."));
        note_->setForegroundRole(QPalette::WindowText);
        emit document_.notice(note_->text());
    }
}

void SpriteProperties::useThisSprite() {
    Pack next = document_.pack();
    const int index = document_.chosenIndex(AssetKind::Sprite);
    if (const auto earlier = earlierSpriteInRole(next.sprites, index)) {
        next.sprites.move(index, *earlier);
        std::ignore = document_.apply(next, tr("Use sprite"), {AssetKind::Sprite, *earlier});
    }
}

} // namespace brick::editor
