#pragma once

#include "editor/files/file_watch.h"
#include "editor/files/linked_files.h"
#include "editor/files/recovery.h"

#include <QMessageBox>

namespace brick::editor {

/// Opens and saves the document, and asks whatever must be asked so that no work is lost.
class PackFiles : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    PackFiles(Document& document, QWidget& window, const QString& recoveryFolder);

    // These give false if they failed or were cancelled.
    bool openBuiltin();
    bool openNew(const Pack& pack);
    /// An example opens as a copy that has no file.
    bool open(const QString& path);
    /// For a file that has been read already.
    bool open(const QString& path, const ReadPack& read);
    bool chooseAndOpen();
    bool save();
    bool saveAs();
    /// Offers to save any unsaved work. Call it before replacing the document's pack.
    bool mayDropWork();
    /// The same, for the end of the program.
    bool mayClose();

    QList<Recovery::Orphan> orphans() const { return recovery_.orphans(); }
    bool recover(const Recovery::Orphan& orphan);

public slots:
    /// Writes any unsaved edit to the recovery file before it returns, for a program that is about to die.
    /// It needs neither the display nor the event loop.
    void saveRecoveryNow() { recovery_.saveNow(); }

signals:
    /// A file or an example was opened, or a file saved. Empty for the built-in pack.
    void used(const QString& source);
    /// Plain text, for the user.
    void notice(const QString& text);

private:
    /// A button's text and what it stands for.
    using Answer = std::pair<QString, QMessageBox::ButtonRole>;

    /// The first answer is the default. Closing the box counts as RejectRole.
    QMessageBox::ButtonRole ask(const QString& question, const QString& detail, const QList<Answer>& answers);
    void showError(const QString& text, const Problem& problem);
    bool reportOpened(const QString& path, const Result<>& opened);
    bool saveTo(const QString& path);

    void handleOutsideChange();
    void reportDamage();

    Document& document_;
    QWidget& window_;
    Recovery recovery_;
    FileWatch watch_;
    LinkedFiles linkedFiles_{document_};
    bool isAskingToReload_ = false;
};

/// The file's name, or what stands for it while there is no file.
QString displayName(const Document& document);

} // namespace brick::editor
