#include "editor/import/import_dialog.h"

#include "editor/document/document.h"
#include "editor/formats/links.h"
#include "editor/import/choice_form.h"
#include "editor/import/import_preview.h"
#include "editor/import/source_view.h"
#include "support/literals.h"
#include "support/theme/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace brick::editor {

ImportDialog::ImportDialog(formats::ParsedFile parsed, const QString& title, const Document& document,
                           QWidget* parent, std::optional<AssetId> replaces)
    : QDialog(parent), parsed_(std::move(parsed)), document_(document), replaced_(replaces),
      link_(formats::linkTo(parsed_, document.pack(), document.path())), form_(new ChoiceForm(parsed_)),
      replaces_(new QCheckBox(this)), links_(new QCheckBox(tr("Reload when the file chan&ges"), this)),
      source_(new SourceView), preview_(new ImportPreview(document.chosenPalette())),
      warning_(new theme::Notice(theme::Tone::Warning)), remarks_(new QPlainTextEdit) {
    setWindowTitle(tr("Import %1").arg(title));
    warning_->setObjectName("warning");
    remarks_->setObjectName("remarks");
    remarks_->setAccessibleName(tr("What will be changed"));
    remarks_->setReadOnly(true);
    remarks_->setTabChangesFocus(true);
    remarks_->setFixedHeight(5 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    import_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");
    auto* left = new QVBoxLayout;
    left->addWidget(makePreviews(), 1);
    left->addWidget(warning_);
    left->addWidget(remarks_);
    left->addLayout(makeLinkRow());
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(theme::kMargin);
    grid->addWidget(makeFormPanel(), 0, 1);
    grid->addLayout(left, 0, 0);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    import_->setDefault(true);
    resize(QSize(1040, 540).boundedTo(screen()->availableSize() - QSize(24, 56)));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, form_,
            &ChoiceForm::reset);
    connect(preview_, &ImportPreview::dragged, form_, &ChoiceForm::moveBy);
    connect(form_, &ChoiceForm::changed, this, &ImportDialog::refit);
    for (const QCheckBox* box : {replaces_, links_})
        connect(box, &QCheckBox::toggled, this, &ImportDialog::refit);
    // Another program may save the pack meanwhile.
    connect(&document, &Document::changed, this, &ImportDialog::refit);
    refit();
}

QWidget* ImportDialog::makePreviews() {
    auto* previews = new QWidget;
    auto* grid = new QGridLayout(previews);
    grid->setContentsMargins({});
    auto* sourceSide = new QWidget;
    auto* column = new QVBoxLayout(sourceSide);
    QLabel* caption = theme::makeMutedLabel(SourceView::describe(parsed_));
    caption->setFixedHeight(ImportPreview::captionHeight());
    column->setContentsMargins({});
    column->addWidget(source_, 1);
    column->addWidget(caption);
    const std::array<QWidget*, 2> sides{sourceSide, preview_};
    const std::array titles{tr("In the file"), tr("On the phone")};
    // Another pack's assets look the same there as here.
    const bool isPack = std::holds_alternative<Pack>(parsed_.content);
    sourceSide->setParent(previews);
    sourceSide->setHidden(isPack);
    for (int side = int(isPack); side < 2; ++side) {
        grid->addWidget(theme::makeHeading(titles[side]), 0, side);
        grid->addWidget(sides[side], 1, side);
        grid->setColumnStretch(side, 1);
    }
    return previews;
}

QLayout* ImportDialog::makeLinkRow() {
    const Link oldLink = editorDataOf(document_.pack(), replaced_.value_or(AssetId())).link;
    links_->setObjectName("link");
    links_->setEnabled(bool(link_));
    links_->setChecked(link_ && !oldLink.file.isEmpty());
    const bool isFile = !parsed_.files.isEmpty() && !std::holds_alternative<Pack>(parsed_.content);
    links_->setHidden(!isFile);
    auto* row = new QHBoxLayout;
    row->addWidget(links_);
    if (isFile && !link_)
        row->addWidget(theme::makeMutedLabel(tr("It cannot be linked: %1.").arg(link_.problem().cause)), 1);
    return row;
}

QWidget* ImportDialog::makeFormPanel() {
    replaces_->setObjectName("replace");
    replaces_->setText(
        tr("Replace “%1”")
            .arg(nameOf(document_.pack(), replaced_.value_or(AssetId())).replace(u'&', u"&&"_s)));
    replaces_->setToolTip(tr("It keeps its name and its uses. Otherwise a new asset is added."));
    replaces_->setChecked(replaced_.has_value());
    replaces_->setHidden(!replaced_);

    auto* rows = new QWidget;
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins(0, 0, 4, 0);
    column->addWidget(form_);
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);

    auto* panel = new QWidget;
    panel->setFixedWidth(rows->minimumSizeHint().width() + scroller->verticalScrollBar()->sizeHint().width());
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(replaces_);
    layout->addWidget(scroller, 1);
    return panel;
}

void ImportDialog::done(int result) {
    disconnect(&document_, nullptr, this, nullptr);
    preview_->clear();
    QDialog::done(result);
}

void ImportDialog::refit() {
    formats::Choices choices = form_->choices();
    choices.replaces = replaces_->isChecked() ? replaced_ : std::nullopt;
    fitted_ = formats::fit(parsed_, document_.pack(), choices);
    const bool addsAny = fitted_ && !fitted_->added.isEmpty();
    import_->setEnabled(addsAny);
    import_->setText(choices.replaces ? tr("R&eplace") : tr("&Import"));
    source_->showFile(parsed_, fitted_ ? &*fitted_ : nullptr);
    if (addsAny)
        preview_->setAsset(fitted_->pack, fitted_->added.value(form_->previewedRow(), fitted_->added.last()));
    else
        preview_->clear();
    if (addsAny && links_->isChecked())
        formats::addLinks(*fitted_, *link_, parsed_, choices);
    warning_->setText(fitted_ ? fitted_->warning : QString());
    warning_->setHidden(warning_->text().isEmpty());

    if (fitted_) {
        lastFitting_ = fitted_->choices;
        form_->showEffective(lastFitting_);
        const bool fitsAsItIs = fitted_->remarks.isEmpty() && fitted_->warning.isEmpty();
        remarks_->setPlainText(fitsAsItIs ? tr("It fits as it is.") : fitted_->remarks.join(u'\n'));
        return;
    }
    // Where the pack is too full for the defaults, the form must still show them, so that they can be
    // changed.
    formats::Choices shown = form_->choices();
    if (choices.replaces) {
        shown.kind = choices.replaces->kind;
        if (shown.kind == AssetKind::Sprite)
            shown.role = document_.pack().sprites.value(choices.replaces->index).content.role;
    }
    if (const Result<formats::Fitted> alone = formats::fit(parsed_, {}, shown))
        shown = alone->choices;
    // A font has no result until its characters are typed. Its rows must not jump about meanwhile.
    if (!shown.name)
        shown.name = lastFitting_.name;
    if (!shown.threshold)
        shown.threshold = lastFitting_.threshold;
    shown.replaces = choices.replaces;
    form_->showEffective(shown);
    remarks_->setPlainText(tr("This cannot be imported: %1.").arg(fitted_.problem().toString()));
}

} // namespace brick::editor
