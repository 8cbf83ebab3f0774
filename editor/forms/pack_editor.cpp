#include "editor/forms/pack_editor.h"

#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"

#include <QDir>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace brick::editor {

PackEditor::PackEditor(Document& document)
    : AssetEditor(document, AssetKind::Info), author_(new QLineEdit), file_(new QLabel), size_(new QLabel) {
    limitToNameLength(*author_);
    author_->setAccessibleName(tr("Author"));
    connect(author_, &QLineEdit::textEdited, this, [this, &document](const QString& author) {
        Pack next = document.pack();
        next.author = author;
        if (!document.apply(next, tr("Change author"), {}, Step::Gesture))
            refresh();
    });
    connect(author_, &QLineEdit::editingFinished, &document, &Document::endGesture);
    connect(&document, &Document::fileChanged, this, &PackEditor::refresh);
    file_->setTextFormat(Qt::PlainText);
    file_->setWordWrap(true);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* about = new QGroupBox(tr("About"));
    auto* aboutForm = new QFormLayout(about);
    aboutForm->addRow(tr("Author"), author_);
    aboutForm->addRow(tr("File"), file_);

    auto* room = new QGroupBox(tr("Limits"));
    auto* roomForm = new QFormLayout(room);
    roomForm->addRow(tr("Size on the handheld"), size_);
    forEachList(document.pack(), [&](AssetKind kind, const auto& /*assets*/) {
        counts_[int(kind)] = new QLabel;
        roomForm->addRow(wordsFor(kind).plural, counts_[int(kind)]);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(about);
    layout->addWidget(room);
    layout->addStretch();
    setFocusProxy(author_);
}

void PackEditor::refresh() {
    const Pack& pack = document().pack();
    if (author_->text() != pack.author)
        author_->setText(pack.author);
    file_->setText(document().isBuiltin()        ? tr("This is the built-in pack. Editing it starts a copy.")
                   : document().path().isEmpty() ? tr("Not saved yet.")
                                                 : QDir::toNativeSeparators(document().path()));
    size_->setText(sizeText(document().compiled()));
    forEachList(pack, [&](AssetKind kind, const auto& assets) {
        counts_[int(kind)]->setText(assets.isEmpty()
                                        ? tr("None, so the built-in ones are used")
                                        : tr("%1 of %2").arg(assets.size()).arg(limits::kAssets[int(kind)]));
    });
}

} // namespace brick::editor
