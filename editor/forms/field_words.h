#pragma once

#include <QString>

#include <limits>
#include <string_view>

namespace brick::editor {

/// The fields of a group share a panel of the form.
struct FieldGroup {
    /// For the saved layout.
    QString key;
    QString title;
    /// The few values that matter most come first, and are open. The rest are folded.
    bool isLeading = false;
};

/// How a form presents the field of one key.
struct FieldWords {
    FieldGroup group;
    QString label;
    QString hint;
    QString unit;
    bool hasSlider = false;
    /// Stands for the lowest value, such as "None" for 0 or "Automatic" for black.
    QString lowestLabel;
    /// A form shows its fields in this order.
    int place = std::numeric_limits<int>::max();
};

/// A key that has no words is its own label, so that a new field can be edited at once.
FieldWords wordsFor(std::string_view key);
QString choiceLabel(std::string_view name);

} // namespace brick::editor
