#pragma once

#include "editor/document/document.h"

#include <QStatusBar>

class QToolButton;

namespace brick::editor {

/// Hints on the left; on the right, the number of problems, whether the pack has a file and how full it is.
class PackStatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit PackStatusBar(Document& document);

    void showProblemCount(int count, bool hasErrors);

signals:
    void problemsRequested();

private:
    /// Made for the first problem.
    QToolButton* problems_ = nullptr;
};

} // namespace brick::editor
