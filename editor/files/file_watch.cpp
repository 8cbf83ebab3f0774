#include "editor/files/file_watch.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace brick::editor {

FileWatch::FileWatch(Document& document) : document_(document) {
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&settle_, &QTimer::timeout, this, [this] {
        watch();
        if (document_.hasChangedOutside())
            emit changedOutside();
    });
    connect(&document, &Document::fileChanged, this, &FileWatch::watch);
    watch();
}

void FileWatch::watch() {
    if (watcher_ == nullptr) {
        if (document_.path().isEmpty())
            return;
        watcher_ = new QFileSystemWatcher(this);
        for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
            connect(watcher_, signal, &settle_, qOverload<>(&QTimer::start));
    }
    // A file that is replaced, as by an atomic save, drops out of the watch. Its folder shows it coming back.
    const QFileInfo file(document_.path());
    QStringList wanted;
    if (!document_.path().isEmpty())
        wanted += file.exists() ? file.filePath() : file.path();
    if (const QStringList watched = watcher_->files() + watcher_->directories(); !watched.isEmpty())
        watcher_->removePaths(watched);
    if (!wanted.isEmpty())
        watcher_->addPaths(wanted);
}

} // namespace brick::editor
