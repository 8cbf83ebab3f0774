#pragma once

#include "pack/asset_id.h"
#include "support/result.h"

#include <QMimeData>
#include <QObject>

namespace brick::editor {

class Document;

namespace formats {
struct ParsedFile;
}

/// Importing into the document and exporting from it, with whatever dialogs that takes.
class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(Document& document, QWidget& window);

    void chooseAndImport();
    /// Each file is one undoable step.
    void importFiles(const QStringList& paths, std::optional<AssetId> onto = {});
    /// Files, a picture or text. It returns at once, since the sender of a drop waits for that.
    void importData(const QMimeData* data) { importOnto(data, std::nullopt); }
    /// The same, but it offers to replace `onto` with the first, if that is of the right kind.
    void importOnto(const QMimeData* data, std::optional<AssetId> onto);
    void chooseReplacement(AssetId asset);
    /// The asset stays as it is, and no longer follows its file.
    void unlink(AssetId asset);
    void chooseAndExport();

signals:
    void imported();
    /// Plain text, for the user.
    void notice(const QString& message);

private:
    QString startFolder() const;
    void importParsed(const Result<formats::ParsedFile>& read, const QString& title,
                      std::optional<AssetId> onto);

    Document& document_;
    QWidget& window_;
    QString folder_;
};

} // namespace brick::editor
