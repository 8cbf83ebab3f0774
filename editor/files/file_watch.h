#pragma once

#include "editor/document/document.h"

#include <QTimer>

class QFileSystemWatcher;

namespace brick::editor {

/// Notices when another program changes the document's file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

signals:
    /// The file holds other bytes than at the last look, or has gone, or has come back.
    void changedOutside();

private:
    void watch();

    Document& document_;
    /// Made when there is first a file, to keep it out of start-up.
    QFileSystemWatcher* watcher_ = nullptr;
    /// Lets the other program finish writing.
    QTimer settle_;
};

} // namespace brick::editor
