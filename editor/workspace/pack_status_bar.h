#pragma once

#include "editor/document/document.h"

#include <QStatusBar>

namespace brick::editor {

/// Hints on the left; on the right, whether the pack has a file and how full it is.
class PackStatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit PackStatusBar(Document& document);
};

} // namespace brick::editor
