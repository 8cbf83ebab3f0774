#include "editor/files/file_watch.h"

#include "support/files.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace brick::editor {
namespace {

/// `path` and every folder above it, from the root down.
QStringList pathsDownTo(QString path) {
    QStringList paths;
    for (; !paths.contains(path); path = QFileInfo(path).path())
        paths.prepend(path);
    return paths;
}

} // namespace

FileWatch::FileWatch(Document& document) : document_(document) {
    settle_.setSingleShot(true);
    settle_.setInterval(200);
    connect(&settle_, &QTimer::timeout, this, [this] {
        watch();
        if (document_.checkFile())
            emit changedOutside();
    });
    connect(&document, &Document::fileChanged, this, &FileWatch::watch);
    watch();
}

void FileWatch::watch() {
    const QString& file = document_.path();
    if (watcher_ == nullptr) {
        if (file.isEmpty())
            return;
        watcher_ = new QFileSystemWatcher(this);
        connect(watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
        // Not restarted, or a busy folder such as /tmp would put the check off for ever.
        connect(watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
            if (!settle_.isActive())
                settle_.start();
        });
    }
    if (const QStringList watched = watcher_->files() + watcher_->directories(); !watched.isEmpty())
        watcher_->removePaths(watched);
    // A file or folder that is replaced, moved or deleted drops out of the watch, and only the folder above
    // it shows it coming back. Going downwards, nothing can appear unseen between two of these calls.
    if (!file.isEmpty())
        for (const QString& path : pathsDownTo(file) + pathsDownTo(resolvedPath(file)))
            if (QFileInfo(path).isReadable())
                watcher_->addPath(path);
}

} // namespace brick::editor
