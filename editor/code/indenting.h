#pragma once

#include <QTextBlock>

#include <optional>

namespace brick::editor {

/// In spaces.
inline constexpr int kIndent = 2;

int indentOf(const QString& line);

/// Whether what follows `line` lies deeper. `state` is the TokenLine's of the line before.
bool opensBlock(const QString& line, int state);

/// Where a line belongs that has just become, or ceased to be, a word such as `end`; none for any other line.
std::optional<int> indentForClosingWord(const QTextBlock& line);

} // namespace brick::editor
