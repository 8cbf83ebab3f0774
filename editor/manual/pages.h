#pragma once

// The pages of docs/, as the program holds them.

#include <QString>

class QTextDocument;

namespace brick::editor {

/// Of a page or a picture, among the program's resources.
QString manualPath(const QString& file);
/// The Markdown of a page, such as `editor.md`.
QString manualText(const QString& file);

/// As GitHub would name it.
QString anchorFor(const QString& heading);
/// Fills `document`, and gives each heading its anchor.
void loadManualText(QTextDocument& document, const QString& markdown);

} // namespace brick::editor
