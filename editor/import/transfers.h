#pragma once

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
    void importFiles(const QStringList& paths);
    /// Files, a picture or text. It returns at once, since the sender of a drop waits for that.
    void importData(const QMimeData* data);
    void chooseAndExport();

signals:
    void imported();
    /// Plain text, for the user.
    void notice(const QString& message);

private:
    void importParsed(const Result<formats::ParsedFile>& read, const QString& title);

    Document& document_;
    QWidget& window_;
    QString folder_;
};

} // namespace brick::editor
