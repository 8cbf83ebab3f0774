#pragma once

#include "editor/formats/fit/fit.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;

namespace brick::theme {
class Notice;
}

namespace brick::editor {

class ChoiceForm;
class Document;
class ImportPreview;
class SourceView;

/// Asks how a file is to be fitted, and shows the outcome of each choice at once.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `title` names the file. The document is only read. With `replaces`, it offers to replace that asset.
    ImportDialog(formats::ParsedFile parsed, const QString& title, const Document& document,
                 QWidget* parent = nullptr, std::optional<AssetId> replaces = {});

    /// For the document's pack as it is now.
    const Result<formats::Fitted>& fitted() const { return fitted_; }

    void done(int result) override;

private:
    QWidget* makePreviews();
    QLayout* makeLinkRow();
    QWidget* makeFormPanel();
    void refit();

    formats::ParsedFile parsed_;
    const Document& document_;
    Result<formats::Fitted> fitted_;
    /// The choices that last gave a result.
    formats::Choices lastFitting_;
    std::optional<AssetId> replaced_;
    Result<Link> link_;
    ChoiceForm* form_;
    QCheckBox* replaces_;
    QCheckBox* links_;
    SourceView* source_;
    ImportPreview* preview_;
    theme::Notice* warning_;
    QPlainTextEdit* remarks_;
    QPushButton* import_;
};

} // namespace brick::editor
