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
    /// The file holds other bytes than were last read or written, or it has gone.
    void changedOutside();

private:
    void watch();

    Document& document_;
    QFileSystemWatcher* watcher_ = nullptr;
    /// Lets the other program finish writing.
    QTimer settle_;
};

} // namespace brick::editor
