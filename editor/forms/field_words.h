#pragma once

#include <QString>

#include <string_view>

namespace brick::editor {

/// How a form presents the field of one key.
struct FieldWords {
    /// The title of the box that it stands in.
    QString group;
    QString label;
    QString hint;
    QString unit;
    bool hasSlider = false;
};

/// A key that has no words is its own label, so that a new field can be edited at once.
FieldWords wordsFor(std::string_view key);
QString choiceLabel(std::string_view name);

} // namespace brick::editor
