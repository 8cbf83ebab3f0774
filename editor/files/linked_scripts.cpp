#include "editor/files/linked_scripts.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace brick::editor {

LinkedScripts::LinkedScripts(Document& document) : document_(document) {
    settle_.setSingleShot(true);
    settle_.setInterval(50);
    settle_.callOnTimeout(this, &LinkedScripts::reload);
    for (const auto signal : {&Document::changed, &Document::fileChanged})
        connect(&document, signal, this, [this] {
            if (linkedFiles() != watched_)
                watch();
        });
    watch();
}

QStringList LinkedScripts::linkedFiles() const {
    QStringList paths;
    for (const auto& [name, script, editorData] : document_.pack().scripts)
        if (!script.file.isEmpty())
            paths += linkedPath(document_.path(), script.file).valueOr({});
    paths.removeAll(QString());
    return paths;
}

void LinkedScripts::watch() {
    watched_ = linkedFiles();
    if (watcher_ == nullptr && !watched_.isEmpty()) {
        watcher_ = new QFileSystemWatcher(this);
        const auto settle = [this] {
            if (!settle_.isActive())
                settle_.start();
        };
        connect(watcher_, &QFileSystemWatcher::fileChanged, this, settle);
        connect(watcher_, &QFileSystemWatcher::directoryChanged, this, settle);
    }
    if (watcher_ == nullptr)
        return;
    if (const QStringList old = watcher_->files() + watcher_->directories(); !old.isEmpty())
        watcher_->removePaths(old);
    // Many editors save by replacing the file, which only its folder shows.
    for (const QString& file : std::as_const(watched_))
        for (const QString& path : {QFileInfo(file).path(), file})
            if (QFileInfo::exists(path))
                watcher_->addPath(path);
}

void LinkedScripts::reload() {
    watch();
    Pack next = document_.pack();
    QMap<QString, QString> read;
    for (auto& [name, script, editorData] : next.scripts) {
        const auto source =
            script.file.isEmpty() ? Problem() : readLinkedSource(document_.path(), script.file);
        if (source && lastRead_.value(script.file) != read.insert(script.file, *source).value())
            script.source = *source;
    }
    lastRead_ = read;
    std::ignore = document_.apply(next, tr("Reload a linked script"), document_.current());
}

} // namespace brick::editor
