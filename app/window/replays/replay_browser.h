#pragma once

#include "core/engine/language.h"
#include "emulator/replay/archive.h"

#include <QDialog>

class QTreeWidget;

namespace brick::app {

/// Lists the replays of the top scores and of the latest games.
class ReplayBrowser : public QDialog {
    Q_OBJECT

public:
    /// `language` translates the built-in names of modes and mazes.
    ReplayBrowser(const replay::Archive& archive, const Language& language, QWidget* parent);

signals:
    void chosen(const QString& path);

private:
    QTreeWidget* makeList(const QStringList& paths, const Language& language);
};

} // namespace brick::app
