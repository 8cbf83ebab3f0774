#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QFuture>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace brick::editor {

/// Keeps a copy of unsaved work in a folder, for as long as it is unsaved and the program runs.
///
/// Each running program has four files there under a name of its own. NAME.brick is an ordinary pack,
/// NAME.origin holds the path that it came from, NAME.base holds the hash of the content that it started
/// from, and NAME.lock shows that the program is alive.
class Recovery : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds kDelay{2000};

    /// Work that a program left behind. No other program is offered it while this value lives.
    struct Orphan {
        /// Without a suffix.
        QString path;
        /// Empty if the pack had never been saved.
        QString origin;
        /// As Document::baseHash(). Empty if it was not recorded, and then no file matches it.
        QByteArray baseHash;
        QDateTime time;
        std::shared_ptr<QLockFile> claim;
    };

    Recovery(Document& document, QString folder);
    /// Leaves the copy of work that is still unsaved, unless abandon() was called.
    ~Recovery() override;

    /// The newest first.
    QList<Orphan> orphans() const;
    /// Opens it in the document, as unsaved work.
    Result<> recover(const Orphan& orphan);
    static void discard(const Orphan& orphan);

    /// Returns once the copy holds every edit.
    void saveNow();
    /// The designer has chosen to drop the unsaved work.
    void abandon();

signals:
    /// Plain text, for the user.
    void notice(const QString& text);

private:
    void schedule();
    void write();
    /// Runs `task` off the GUI thread, so that the disk never holds up a stroke, and after all earlier tasks.
    void enqueue(std::function<void()> task);

    Document& document_;
    QString folder_;
    /// Without a suffix; empty until there is something to keep.
    QString path_;
    std::shared_ptr<QLockFile> claim_;
    QTimer delay_;
    QFuture<void> lastTask_;
    /// Of the latest write. Only tasks touch it, until they have finished.
    bool hasFailed_ = false;
};

} // namespace brick::editor
