#pragma once

#include "editor/forms/fields.h"
#include "editor/widgets/asset_editor.h"
#include "pack/checks/finding.h"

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

protected:
    RecordEditor(Document& document, AssetKind kind, const QList<Field>& fields, int columns);

    virtual void write(std::string_view key, int value, const QString& text) = 0;

    /// Fields that have no effect just now are greyed.
    void showFields(const QList<Field>& fields, const std::function<bool(std::string_view)>& hasEffect);
    /// The line below the form: the warnings, or else `summary`.
    void showNote(const QString& summary, const QList<Finding>& findings);

private:
    QList<FieldInput*> inputs_;
    QList<QLabel*> labels_;
    QLabel* noteIcon_;
    QLabel* note_;
};

} // namespace brick::editor
