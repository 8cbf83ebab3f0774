#pragma once

#include <QCoreApplication>

namespace brick::editor {

/// An error of a script, and where it is.
struct ScriptError {
    Q_DECLARE_TR_FUNCTIONS(ScriptError)

public:
    /// Empty if it is in no script.
    QString script;
    /// From 1.
    int line = 0;
    QString cause;

    /// Reads "main:12: cause".
    static ScriptError fromText(const QString& text);
    QString toString() const;
    /// For a habit from another language on the error's line, which is `code`; usually empty.
    static QString adviceFor(const QString& code);
};

} // namespace brick::editor
