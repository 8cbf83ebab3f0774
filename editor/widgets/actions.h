#pragma once

#include <QAction>

#include <functional>

class QLineEdit;
class QSpinBox;

namespace brick::editor {

struct ActionSpec {
    /// The action's object name, and its icon's if `hasIcon`.
    const char* name;
    QString text;
    QKeySequence shortcut;
    /// For the status bar.
    QString hint;
    bool hasIcon = true;
};

/// The shortcut works anywhere in the window while `owner` is visible.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, std::function<void()> run);
QAction* makeToggle(QWidget* owner, const ActionSpec& spec, std::function<void(bool)> set);
QAction* makeSeparator(QObject* owner);
/// Its text and its shortcut.
QString toolTipFor(const QAction& action);

/// Sets a value without a signal, and leaves alone what is being typed if it is the same.
void showValue(QSpinBox& spin, int value);

/// Cuts what is typed or pasted to the longest name. QLineEdit::setMaxLength() would count an emoji twice.
void limitToNameLength(QLineEdit& field);

/// Makes the focused field commit its text, which it does not do by itself when a shortcut is pressed. False
/// if the focus is not in a field.
bool commitTyping(const QWidget& window);

/// Puts plain text in the status bar that `widget` lies over.
void showHint(QWidget* widget, const QString& text);

} // namespace brick::editor
