#include "editor/forms/swatch_list.h"

#include "editor/forms/field_words.h"
#include "editor/forms/fields.h"
#include "editor/widgets/pictures.h"
#include "support/theme/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace brick::editor {
namespace {

constexpr int kSwatchPitch = 26;

class SwatchDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {kSwatchPitch, kSwatchPitch};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        theme::paintBox(*painter, option.rect.adjusted(1, 1, -1, -1), 4, QColor(index.data().toString()),
                        option.palette.color(hasFocus ? QPalette::Highlight : QPalette::Mid),
                        hasFocus ? 2 : 1);
    }
};

} // namespace

SwatchList::SwatchList(const Document& document) : document_(document) {
    setAccessibleName(tr("Swatches"));
    setStatusTip(tr("The colours of the imported palette. Click one to use it."));
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setItemDelegate(new SwatchDelegate(this));
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::itemClicked, this, &SwatchList::offerUses);
}

void SwatchList::refresh() {
    const QList<Colour> swatches = document_.chosen<Palette>().editorData.swatches;
    if (std::exchange(shown_, swatches) == swatches)
        return;
    clear();
    for (const Colour colour : swatches) {
        auto* swatch = new QListWidgetItem(toQColor(colour).name(), this);
        swatch->setToolTip(swatch->text());
    }
    fitHeight();
}

void SwatchList::fitHeight() {
    constexpr int kMostRows = 6;
    const int columns = std::max((contentsRect().width() - 1) / kSwatchPitch, 1);
    const int rows = (count() + columns - 1) / columns;
    setVerticalScrollBarPolicy(rows > kMostRows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(rows, kMostRows) * kSwatchPitch + height() - contentsRect().height());
}

void SwatchList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

void SwatchList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Space) && currentItem() != nullptr)
        offerUses(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void SwatchList::offerUses(const QListWidgetItem* swatch) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const int value = int(QColor(swatch->text()).rgb() & RGB_MASK);
    const Palette colours = document_.chosenPalette();
    for (const Field& field : fieldsOf(colours)) {
        // The colours after this choice count only in a coloured palette.
        if (field.key == std::string_view("colouring") && colours.colouring == Colouring::Monochrome)
            break;
        if (field.type != Field::Type::Colour)
            continue;
        QAction* use = menu->addAction(tr("Use for: %1").arg(wordsFor(field.key).label), this,
                                       [this, key = field.key, value] { emit chosen(key, value); });
        use->setCheckable(true);
        use->setChecked(field.value == value);
    }
    menu->popup(viewport()->mapToGlobal(visualItemRect(swatch).bottomLeft()));
}

} // namespace brick::editor
