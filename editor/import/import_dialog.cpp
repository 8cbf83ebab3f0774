#include "editor/import/import_dialog.h"

#include "editor/document/document.h"
#include "editor/import/choice_form.h"
#include "editor/import/import_preview.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace brick::editor {

ImportDialog::ImportDialog(formats::ParsedFile parsed, const QString& title, const Document& document,
                           QWidget* parent)
    : QDialog(parent), parsed_(std::move(parsed)), document_(document), form_(new ChoiceForm(parsed_)),
      preview_(new ImportPreview(document.chosenPalette())), remarks_(new QPlainTextEdit) {
    setWindowTitle(tr("Import %1").arg(title));
    remarks_->setObjectName("remarks");
    remarks_->setAccessibleName(tr("What will be changed"));
    remarks_->setReadOnly(true);
    remarks_->setTabChangesFocus(true);
    remarks_->setFixedHeight(6 * fontMetrics().lineSpacing());
    form_->setMinimumWidth(std::max(42 * fontMetrics().averageCharWidth(), form_->minimumSizeHint().width()));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(form_, 0, 1);
    grid->addWidget(preview_, 0, 0);
    grid->addWidget(remarks_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    import_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, form_,
            &ChoiceForm::reset);
    connect(preview_, &ImportPreview::dragged, form_, &ChoiceForm::moveBy);
    connect(form_, &ChoiceForm::changed, this, &ImportDialog::refit);
    // Another program may save the pack meanwhile.
    connect(&document, &Document::changed, this, &ImportDialog::refit);
    refit();
}

void ImportDialog::done(int result) {
    disconnect(&document_, nullptr, this, nullptr);
    preview_->clear();
    QDialog::done(result);
}

void ImportDialog::refit() {
    fitted_ = formats::fit(parsed_, document_.pack(), form_->choices());
    const bool addsAny = fitted_ && !fitted_->added.isEmpty();
    import_->setEnabled(addsAny);
    if (addsAny)
        preview_->setAsset(fitted_->pack, fitted_->added.value(form_->previewedRow(), fitted_->added.last()));
    else
        preview_->clear();

    if (fitted_) {
        form_->showEffective(fitted_->choices);
        remarks_->setPlainText(fitted_->remarks.isEmpty() ? tr("It fits as it is.")
                                                          : fitted_->remarks.join(u'\n'));
        return;
    }
    // Where the pack is too full for the defaults, the form must still show them, so that they can be
    // changed.
    const Result<formats::Fitted> alone = formats::fit(parsed_, {}, form_->choices());
    form_->showEffective(alone ? alone->choices : form_->choices());
    remarks_->setPlainText(tr("This cannot be imported: %1.").arg(fitted_.problem().toString()));
}

} // namespace brick::editor
