#pragma once

#include "editor/document/document.h"

#include <QMap>
#include <QTimer>

class QFileSystemWatcher;

namespace brick::editor {

/// Makes each change to a linked script's file an edit of the document.
class LinkedScripts : public QObject {
    Q_OBJECT

public:
    explicit LinkedScripts(Document& document);

private:
    QStringList linkedFiles() const;
    void watch();
    void reload();

    Document& document_;
    /// Made when there is first a link, to keep it out of start-up.
    QFileSystemWatcher* watcher_ = nullptr;
    /// Lets the other program finish writing.
    QTimer settle_;
    QStringList watched_;
    /// What each file held when it was last read, so that an undo is not undone until the file changes again.
    QMap<QString, QString> lastRead_;
};

} // namespace brick::editor
