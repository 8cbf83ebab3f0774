#pragma once

#include "editor/formats/fit/fit.h"

#include <QDialog>

class QPlainTextEdit;

namespace brick::editor {

class ChoiceForm;
class Document;
class ImportPreview;

/// Asks how a file is to be fitted, and shows the outcome of each choice at once.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `title` names the file. The document is only read.
    ImportDialog(formats::ParsedFile parsed, const QString& title, const Document& document,
                 QWidget* parent = nullptr);

    /// For the document's pack as it is now.
    const Result<formats::Fitted>& fitted() const { return fitted_; }

    void done(int result) override;

private:
    void refit();

    formats::ParsedFile parsed_;
    const Document& document_;
    Result<formats::Fitted> fitted_;
    ChoiceForm* form_;
    ImportPreview* preview_;
    QPlainTextEdit* remarks_;
    QPushButton* import_;
};

} // namespace brick::editor
