#pragma once

#include "editor/document/document.h"

#include <QMap>
#include <QTimer>

class QFileSystemWatcher;

namespace brick::editor {

/// Makes each change to a linked file an edit of the document: a script's, or one that an asset was imported
/// from. While a file is missing or cannot be read, its asset stays as it is.
class LinkedFiles : public QObject {
    Q_OBJECT

public:
    explicit LinkedFiles(Document& document);

    /// Whether all that has been noticed so far has been dealt with.
    bool isIdle() const { return !settle_.isActive() && !isReading_; }

private:
    /// The size and times of each of a link's files, by path.
    using Stamps = QMap<QString, QString>;
    struct Reading;

    QStringList scriptPaths() const;
    QStringList assetFiles() const;
    void followDocument();
    void watch();
    void checkSoon();
    void reloadScripts();
    void readNextAssetFile();
    void reloadAssets(const QString& file, const Reading& reading);

    Document& document_;
    /// Made when there is first a link, to keep it out of start-up.
    QFileSystemWatcher* watcher_ = nullptr;
    /// Lets the other program finish writing.
    QTimer settle_;
    QString packPath_;
    QStringList scriptPaths_;
    bool isReading_ = false;
    // These hold each file as it was last read, so that an undo is not undone until the file changes again.
    QMap<QString, QString> lastSources_;
    QMap<QString, Stamps> lastStamps_;
};

} // namespace brick::editor
