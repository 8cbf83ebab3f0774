#pragma once

#include "editor/code/live_game.h"
#include "editor/document/document.h"
#include "pack/checks/finding.h"
#include "support/background_job.h"

#include <QListWidget>
#include <QTimer>

namespace brick::editor {

/// The file's damage and the checks' findings, kept up to date.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    ProblemList(Document& document, const LiveGame& game);

    /// Room for a few problems. More are scrolled to.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, 2 * fontMetrics().lineSpacing()}; }

signals:
    void chosen(const brick::Finding& finding);
    void counted(int problems, bool hasErrors);

private:
    void check();
    /// Lists these after the damage and the game's error.
    void present(const QList<Finding>& findings);

    Document& document_;
    const LiveGame& game_;
    /// Checks wait for a pause in the drawing.
    QTimer delay_;
    QList<Finding> findings_;
    QStringList lines_;
    BackgroundJob<QList<Finding>> job_{[this](const QList<Finding>& findings) { present(findings); }};
};

} // namespace brick::editor
