#include "editor/forms/pack_editor.h"

#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "editor/widgets/eliding_combo.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/fold_page.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace brick::editor {

PackEditor::PackEditor(Document& document)
    : AssetEditor(document, AssetKind::Info), author_(new QLineEdit), id_(new QLineEdit), file_(new QLabel),
      size_(new QLabel) {
    limitToNameLength(*author_);
    author_->setAccessibleName(tr("Author"));
    connect(author_, &QLineEdit::textEdited, this, [this, &document](const QString& author) {
        Pack next = document.pack();
        next.author = author;
        if (!document.apply(next, tr("Change author"), {}, Step::Gesture))
            refresh();
    });
    connect(author_, &QLineEdit::editingFinished, &document, &Document::endGesture);
    limitToNameLength(*id_);
    id_->setPlaceholderText(tr("The pack's name"));
    id_->setToolTip(tr("Players keep their choices and records for as long as this stays the same."));
    connect(id_, &QLineEdit::textEdited, this,
            [this](const QString& id) { setText(PackText::Id, id, Step::Gesture); });
    connect(id_, &QLineEdit::editingFinished, &document, &Document::endGesture);
    connect(&document, &Document::fileChanged, this, &PackEditor::refresh);
    file_->setTextFormat(Qt::PlainText);
    file_->setWordWrap(true);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* page = new FoldPage;
    const auto addForm = [&](const QString& key, const QString& title, Fold::State state,
                             FoldPage::Column column) {
        QFormLayout* form = makeForm();
        addFoldTo(*page, new Fold(key, title, state, form->parentWidget()), column);
        return form;
    };
    using enum Fold::State;
    using enum FoldPage::Column;
    QFormLayout* about = addForm(u"pack-about"_s, tr("About"), Open, First);
    about->addRow(tr("Author"), author_);
    about->addRow(tr("Description"), makeTextField(PackText::Description, tr("Shown on the web page")));
    startForm_ = addForm(u"pack-start"_s, tr("Opens with"), Open, First);
    addStartRows();

    QFormLayout* texts = addForm(u"pack-texts"_s, tr("Instructions and credits"), Folded, Second);
    texts->addRow(tr("Instructions"), makeTextField(PackText::Instructions, tr("Snake's own")));
    texts->addRow(tr("Credits"), makeTextField(PackText::Credits, tr("Shown before Brickphone's own")));
    QFormLayout* file = addForm(u"pack-file"_s, tr("File and id"), Folded, Second);
    file->addRow(tr("File"), file_);
    file->addRow(tr("Id"), id_);
    QFormLayout* room = addForm(u"pack-limits"_s, tr("Limits"), Folded, Second);
    room->addRow(tr("Size"), size_);
    forEachList(document.pack(), [&](AssetKind kind, const auto& /*assets*/) {
        counts_[int(kind)] = new QLabel;
        room->addRow(wordsFor(kind).plural, counts_[int(kind)]);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(page);
}

void PackEditor::addStartRows() {
    const auto addRow = [&](const QString& label, AssetKind kind) {
        QComboBox* names = starts_[kind] = new ElidingCombo;
        connect(names, &QComboBox::activated, this, [this, names, kind](int row) {
            setText(*startTextOf(kind), row > 0 ? names->itemText(row) : QString(), Step::Single);
        });
        startForm_->addRow(label, names);
    };
    addRow(tr("Mode"), AssetKind::Mode);
    addRow(tr("Maze"), AssetKind::Maze);
    addRow(tr("Palette"), AssetKind::Palette);
}

QPlainTextEdit* PackEditor::makeTextField(PackText which, const QString& hint) {
    constexpr int kHeightInLines = 4;
    QPlainTextEdit* field = texts_[which] = new QPlainTextEdit;
    field->setPlaceholderText(hint);
    field->setTabChangesFocus(true);
    field->setFixedHeight(kHeightInLines * field->fontMetrics().lineSpacing());
    connect(field, &QPlainTextEdit::textChanged, this,
            [this, field, which] { setText(which, field->toPlainText(), Step::Gesture); });
    return field;
}

void PackEditor::setText(PackText which, const QString& text, Step step) {
    Pack next = document().pack();
    if (std::exchange(next.text(which), text) != text &&
        !document().apply(next, tr("Change the pack's details"), {}, step))
        refresh();
}

void PackEditor::refresh() {
    const Pack& pack = document().pack();
    if (author_->text() != pack.author)
        author_->setText(pack.author);
    if (id_->text() != pack.text(PackText::Id))
        id_->setText(pack.text(PackText::Id));
    for (const auto& [which, field] : texts_) {
        const QSignalBlocker notAnEdit(field);
        if (field->toPlainText() != pack.text(which))
            field->setPlainText(pack.text(which));
    }
    const PackView& view = document().compiled().view();
    for (const auto& [kind, names] : starts_) {
        startForm_->setRowVisible(names, kind == AssetKind::Palette || !isGame(pack));
        names->clear();
        names->addItem(tr("The player's latest choice"));
        for (int index = 0; index < view.count(kind); ++index)
            names->addItem(toQString(view.nameOf(kind, index)));
        names->setCurrentIndex(view.start(kind).value_or(-1) + 1);
    }
    file_->setText(document().isBuiltin()        ? tr("This is the built-in pack. Editing it starts a copy.")
                   : document().path().isEmpty() ? tr("Not saved yet.")
                                                 : QDir::toNativeSeparators(document().path()));
    size_->setText(sizeText(document().compiled()));
    forEachList(pack, [&](AssetKind kind, const auto& assets) {
        counts_[int(kind)]->setText(assets.isEmpty() && document().compiled().view().count(kind) > 0
                                        ? tr("The built-in ones")
                                        : tr("%1 of %2").arg(assets.size()).arg(limits::kAssets[int(kind)]));
    });
}

} // namespace brick::editor
