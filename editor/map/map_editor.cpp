#include "editor/map/map_editor.h"

#include "editor/sprite/frame_strip.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/eliding_combo.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/pictures.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace brick::editor {
namespace {

void addLabelled(QFormLayout& form, const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    form.addRow(label, field);
}

} // namespace

MapEditor::MapEditor(Document& document)
    : GridEditor(document, Drawing::Subject::Map), tiles_(new FrameStrip), sprite_(new ElidingCombo),
      columns_(new IgnoringWheel<QSpinBox>), rows_(new IgnoringWheel<QSpinBox>),
      objectName_(new QLineEdit(u"start"_s)) {
    tiles_->setAccessibleName(tr("Tiles"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(toolBar());
    layout->addWidget(&grid(), 1);
    layout->addWidget(tiles_);
    addPanel(new Fold(u"map-tile"_s, tr("Flags and objects"), Fold::State::Open, makeTileSettings()));
    addPanel(new Fold(u"map-size"_s, tr("Tiles and size"), Fold::State::Open, makeSettings()));

    grid().setCellPainter([this](QPainter& painter) { paintTiles(painter); });
    grid().addOverlay([this](QPainter& painter) { paintObjects(painter); });
    const auto drawWith = [this](int frame) { chooseInk(Pixel(frame + 1)); };
    drawWith(0);
    connect(tiles_, &QListWidget::currentRowChanged, this, drawWith);
    connect(&drawing(), &Drawing::penChanged, this, &MapEditor::showPenTile);
    connect(&drawing(), &Drawing::objectPlaced, this, &MapEditor::placeObject);
}

QWidget* MapEditor::makeTileSettings() {
    auto* row = new ToolRow(tr("Flags of this tile"));
    for (int flag = 0; flag < MapView::kFlagCount; ++flag) {
        QToolButton* button = flags_[flag] = new QToolButton;
        button->setText(flag == 0 ? tr("1 Solid") : QString::number(flag + 1));
        button->setAccessibleName(tr("Flag %1").arg(flag + 1));
        button->setStatusTip(tr("map.hit() finds the tiles that have a flag."));
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, flag] {
            GameMap next = map();
            next.flags[penTile()] ^= 1 << flag;
            editOrRevert(next, tr("Change a flag"));
        });
        row->addWidget(button);
    }
    QFormLayout* form = makeForm();
    form->addRow(new QLabel(row->accessibleName()));
    form->addRow(row);
    objectName_->setStatusTip(
        tr("The name that the Place object tool gives. map.objects() lists the objects."));
    addLabelled(*form, tr("Next object"), objectName_);
    return form->parentWidget();
}

QWidget* MapEditor::makeSettings() {
    QFormLayout* form = makeForm();
    sprite_->setStatusTip(tr("The sprite whose frames are the tiles."));
    connect(sprite_, &QComboBox::activated, this, [this] {
        GameMap next = map();
        next.sprite = sprite_->currentText();
        editOrRevert(next, tr("Change the tiles"));
    });
    addLabelled(*form, tr("Sprite"), sprite_);
    for (QSpinBox* side : {columns_, rows_}) {
        side->setRange(1, MapView::kLongestSide);
        // Typing 120 must not first cut the map down to 1.
        side->setKeyboardTracking(false);
        connect(side, &QSpinBox::valueChanged, this,
                [this] { editOrRevert(map().resized(columns_->value(), rows_->value()), tr("Resize")); });
    }
    addLabelled(*form, tr("Columns"), columns_);
    addLabelled(*form, tr("Rows"), rows_);
    return form->parentWidget();
}

void MapEditor::refresh() {
    const GameMap shown = map();
    const Pack& pack = document().pack();
    const auto sprite = indexOf(pack, AssetKind::Sprite, shown.sprite);
    const Palette colours = document().chosenPalette();
    SpriteArt art{.frames = sprite ? pack.sprites[*sprite].content.frames.mid(0, MapView::kMostTiles)
                                   : QList{Picture(1, 1, Pixel::Ink)}};
    images_.clear();
    for (const Picture& frame : std::as_const(art.frames))
        images_ += imageOf(frame, colours);
    tiles_->showFrames(art, colours, penTile() - 1);

    sprite_->clear();
    for (const auto& candidate : pack.sprites)
        sprite_->addItem(candidate.name);
    sprite_->setCurrentIndex(sprite.value_or(-1));
    showValue(*columns_, shown.columns);
    showValue(*rows_, shown.rows);
    showPenTile();
    drawing().setSheet(Sheet::ofTiles(shown));
    grid().setColours(colours);
}

Result<> MapEditor::store(const Sheet& sheet, const QString& text, Step step) {
    GameMap next = map();
    next.cells = sheet.toTiles().cells;
    return document().edit(next, text, step);
}

void MapEditor::placeObject(Point cell, Drawing::Button button) {
    GameMap next = map();
    if (!next.bounds().contains(cell))
        return;
    next.objects.removeIf([cell](const MapObject& object) { return object.cell() == cell; });
    if (button == Drawing::Button::Draw)
        next.objects += makeMapObject(objectName_->text().trimmed(), cell);
    editOrRevert(next, button == Drawing::Button::Draw ? tr("Place object") : tr("Remove object"));
}

void MapEditor::showPenTile() {
    const QSignalBlocker quiet(tiles_);
    tiles_->setCurrentRow(penTile() - 1);
    for (int flag = 0; flag < MapView::kFlagCount; ++flag)
        flags_[flag]->setChecked((map().flags[penTile()] >> flag & 1) != 0);
}

void MapEditor::paintTiles(QPainter& painter) const {
    const Sheet& sheet = drawing().sheet();
    const QRect seen = painter.clipBoundingRect().toAlignedRect();
    forEachPoint(
        sheet.bounds().intersected({seen.x(), seen.y(), seen.width(), seen.height()}), [&](Point cell) {
            if (const int tile = int(sheet.picture.at(cell)); tile > 0 && !images_.isEmpty())
                painter.drawImage(QRectF(cell.x, cell.y, 1, 1), images_[(tile - 1) % images_.size()]);
        });
}

void MapEditor::paintObjects(QPainter& painter) const {
    // Names keep their size at any zoom.
    const QTransform toPixels = painter.transform();
    painter.resetTransform();
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    for (const GameMap shown = map(); const MapObject& object : shown.objects) {
        const QRectF cell = toPixels.mapRect(QRectF(object.column, object.row, 1, 1));
        const QString name = toQString(object.name());
        const QSizeF size = fontMetrics().size(Qt::TextSingleLine, name) + QSize(6, 0);
        const QRectF tag(cell.topLeft() - QPointF(0, size.height()), size);
        painter.setPen(QPen(accent, 2));
        painter.drawRect(cell.adjusted(1, 1, -1, -1));
        painter.fillRect(tag, accent);
        painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
        painter.drawText(tag, Qt::AlignCenter, name);
    }
}

} // namespace brick::editor
