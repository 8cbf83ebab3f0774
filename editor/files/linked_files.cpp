#include "editor/files/linked_files.h"

#include "editor/formats/links.h"
#include "pack/linked_path.h"
#include "support/literals.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace brick::editor {
namespace {

QMap<QString, QString> stampsOf(const QStringList& paths) {
    QMap<QString, QString> stamps;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        stamps[path] = u"%1 %2 %3"_s.arg(file.size())
                           .arg(file.lastModified().toMSecsSinceEpoch())
                           .arg(file.metadataChangeTime().toMSecsSinceEpoch());
    }
    return stamps;
}

} // namespace

struct LinkedFiles::Reading {
    Result<formats::LinkedFile> file;
    /// From before it was read.
    Stamps stamps;
};

LinkedFiles::LinkedFiles(Document& document) : document_(document) {
    settle_.setSingleShot(true);
    settle_.setInterval(50);
    settle_.callOnTimeout(this, [this] {
        watch();
        reloadScripts();
        readNextAssetFile();
    });
    connect(&document, &Document::changed, this, &LinkedFiles::followDocument);
    connect(&document, &Document::fileChanged, this, [this] {
        // A pack that has just been opened may be older than its files.
        if (std::exchange(packPath_, document_.path()) != document_.path() ||
            document_.history().count() == 0)
            lastStamps_.clear();
        followDocument();
    });
    followDocument();
}

QStringList LinkedFiles::scriptPaths() const {
    QStringList paths;
    for (const auto& script : document_.pack().scripts)
        if (!script.content.file.isEmpty())
            paths += linkedPath(document_.path(), script.content.file).valueOr({});
    paths.removeAll(QString());
    return paths;
}

QStringList LinkedFiles::assetFiles() const {
    QStringList files;
    forEachList(document_.pack(), [&](AssetKind /*kind*/, const auto& assets) {
        for (const auto& asset : assets)
            if (!asset.editorData.link.file.isEmpty() && !document_.path().isEmpty())
                files += asset.editorData.link.file;
    });
    files.removeDuplicates();
    files.sort();
    return files;
}

void LinkedFiles::followDocument() {
    const QStringList files = assetFiles();
    if (files == lastStamps_.keys() && scriptPaths() == scriptPaths_)
        return;
    QMap<QString, Stamps> kept;
    for (const QString& file : files)
        kept[file] = lastStamps_.value(file);
    lastStamps_ = kept;
    watch();
    if (!files.isEmpty())
        checkSoon();
}

void LinkedFiles::watch() {
    scriptPaths_ = scriptPaths();
    QStringList paths = scriptPaths_;
    for (const Stamps& stamps : std::as_const(lastStamps_))
        paths += stamps.keys();
    if (watcher_ == nullptr && !paths.isEmpty()) {
        watcher_ = new QFileSystemWatcher(this);
        connect(watcher_, &QFileSystemWatcher::fileChanged, this, &LinkedFiles::checkSoon);
        connect(watcher_, &QFileSystemWatcher::directoryChanged, this, &LinkedFiles::checkSoon);
    }
    if (watcher_ == nullptr)
        return;
    if (const QStringList old = watcher_->files() + watcher_->directories(); !old.isEmpty())
        watcher_->removePaths(old);
    // Many editors save by replacing the file, which only its folder shows. That folder may be replaced too.
    for (QString path : std::as_const(paths))
        for (QString below; path != below && pathInPackFolder(document_.path(), path);
             below = std::exchange(path, QFileInfo(path).path()))
            if (QFileInfo::exists(path))
                watcher_->addPath(path);
}

void LinkedFiles::checkSoon() {
    if (!settle_.isActive())
        settle_.start();
}

void LinkedFiles::reloadScripts() {
    Pack next = document_.pack();
    QMap<QString, QString> read;
    for (auto& [name, script, editorData] : next.scripts) {
        const auto source =
            script.file.isEmpty() ? Problem() : readLinkedSource(document_.path(), script.file);
        if (source && lastSources_.value(script.file) != read.insert(script.file, *source).value())
            script.source = *source;
    }
    lastSources_ = read;
    std::ignore = document_.apply(next, tr("Reload a linked script"), document_.current());
}

void LinkedFiles::readNextAssetFile() {
    const auto changed = std::find_if(lastStamps_.cbegin(), lastStamps_.cend(), [](const Stamps& stamps) {
        return stamps.isEmpty() || stamps != stampsOf(stamps.keys());
    });
    if (isReading_ || changed == lastStamps_.cend())
        return;
    isReading_ = true;
    const QString& file = changed.key();
    const QString packPath = document_.path();
    QStringList paths = changed->keys();
    paths += pathInPackFolder(packPath, file).valueOr({});
    auto* job = new QFutureWatcher<Reading>(this);
    connect(job, &QFutureWatcherBase::finished, this, [this, job, packPath, file] {
        job->deleteLater();
        isReading_ = false;
        if (packPath == document_.path() && lastStamps_.contains(file))
            reloadAssets(file, job->result());
        watch();
        readNextAssetFile();
    });
    job->setFuture(QtConcurrent::run([paths, packPath, file] {
        const Stamps before = stampsOf(paths);
        return Reading{formats::readLinkedFile(packPath, file), before};
    }));
}

void LinkedFiles::reloadAssets(const QString& file, const Reading& reading) {
    Stamps& stamps = lastStamps_[file] = reading.stamps;
    // A file that was written meanwhile may have been read in part, and so may a companion that is new. Its
    // stamp then differs, and it is read again.
    for (const QString& path : reading.file ? reading.file->parsed.files : QStringList())
        if (!stamps.contains(path) && pathInPackFolder(document_.path(), path))
            stamps[path] = {};
    if (stamps != stampsOf(stamps.keys()))
        return;

    Pack next = document_.pack();
    QStringList messages;
    for (const AssetId asset : formats::allAssets(next)) {
        const Link link = editorDataOf(next, asset).link;
        if (link.file != file || (reading.file && reading.file->hash == link.hash))
            continue;
        const auto fitted =
            reading.file ? formats::reimport(*reading.file, next, asset) : reading.file.problem();
        const QString name = nameOf(next, asset);
        if (fitted) {
            next = fitted->pack;
            messages << tr("“%1” was reloaded from %2.").arg(name, file) << fitted->warning;
        } else {
            messages += tr("“%1” stays as it is: %2.").arg(name, fitted.problem().toString());
        }
    }
    if (document_.apply(next, tr("Reload %1").arg(QFileInfo(file).fileName()), document_.current()) &&
        !messages.isEmpty())
        emit document_.notice(messages.join(u' ').simplified());
}

} // namespace brick::editor
