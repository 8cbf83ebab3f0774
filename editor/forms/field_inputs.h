#pragma once

#include "editor/forms/field_words.h"
#include "editor/forms/fields.h"

#include <QWidget>

namespace brick::editor {

/// The controls for one Field.
class FieldInput : public QWidget {
    Q_OBJECT

public:
    static FieldInput* create(const Field& field, const FieldWords& words);

    /// Signals nothing.
    virtual void setValue(int value) = 0;
    /// For a number whose unit depends on another field.
    virtual void setUnit(const QString& /*unit*/) {}

signals:
    /// Again and again while a slider is dragged or a colour picked.
    void edited(int value);
    void finished();

protected:
    FieldInput();

    /// Adds a control to the row.
    void add(QWidget* control, const QString& accessibleName, int stretch = 0);
};

} // namespace brick::editor
