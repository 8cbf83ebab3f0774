#pragma once

#include "editor/forms/fields.h"
#include "editor/widgets/asset_editor.h"
#include "pack/checks/finding.h"

#include <map>

class QLabel;

namespace brick::editor {

class FieldInput;

/// A form for every value of a palette, a mode or a personality, generated from the record's fields.
class RecordEditor : public AssetEditor {
    Q_OBJECT

public:
    /// `kind` must be one of those three.
    static RecordEditor* create(Document& document, AssetKind kind);

    /// Takes the room that the form leaves.
    void addPreview(QWidget* preview);
    /// Goes after the open panels of the form.
    void addFold(Fold* fold);

protected:
    RecordEditor(Document& document, AssetKind kind, const QList<Field>& fields);

    virtual void write(std::string_view key, int value, const QString& text) = 0;

    /// What a field needs besides its value.
    struct FieldState {
        /// It is greyed if it has none just now.
        bool hasEffect = true;
        /// In place of the usual one.
        std::optional<QString> unit;
    };
    void showFields(const QList<Field>& fields,
                    const std::function<FieldState(std::string_view)>& stateOf = {});
    /// The line above the form: the warnings, or else `summary`.
    void showNote(const QString& summary, const QList<Finding>& findings);

private:
    struct Row {
        QLabel* label;
        FieldInput* input;
    };

    QWidget* makeRows(const QList<Field>& fields);

    /// Those of the panels that have been opened.
    std::map<std::string_view, Row> rows_;
    FoldPage* page_;
    QLabel* noteIcon_;
    QLabel* note_;
};

} // namespace brick::editor
