#pragma once

#include "support/file_lock.h"
#include "support/folders.h"
#include "support/memory_store.h"
#include "support/result.h"

#include <QObject>
#include <QSet>
#include <QTimer>

#include <optional>

namespace brick {

/// Copies a damaged file's bytes to a new name beside it, so that the file can be mended. Gives that path.
Result<QString> keepDamagedCopy(const QString& path, const QByteArray& bytes);

/// The desktop's Store: a small JSON file for each kind of record, which running copies share.
///
/// A write merges with the file under a lock. A record that cannot be written stays in memory and is tried
/// again, together with what other copies have stored in it meanwhile. A file that cannot be opened, or is
/// from a newer version, is never touched.
class FileStore : public QObject, public Store {
    Q_OBJECT

public:
    explicit FileStore(QString folder = dataFolder(), QObject* parent = nullptr);
    ~FileStore() override;

    std::span<const std::uint8_t> read(RecordId id) override;
    void write(RecordId id, std::span<const std::uint8_t> bytes) override;
    void lock() override;
    void unlock() override;

    /// Tries again to write what is still in memory. Fails if a score or a paused game is among what is left.
    Result<> flush();
    /// Why a file was passed over, if one was.
    std::optional<Problem> unreadable() const;

signals:
    /// Connect before the first read.
    void notice(const QString& message);

private:
    using Records = MemoryStore::Records;

    struct File {
        /// As last read, so that an unchanged file is not parsed again.
        std::optional<QByteArray> bytes;
        Records records;
        /// An empty record here is one that was removed.
        Records unwritten;
        /// What the file held of each unwritten record when writing it first failed.
        Records bases;
        /// Why it must not be written.
        std::optional<Problem> problem;
        bool isDamaged = false;
        /// It has been read since the lock was taken.
        bool isFresh = false;
    };

    QString pathOf(Kind kind) const;
    File& refresh(Kind kind);
    Result<> save(Kind kind);
    void report(const QString& message);

    QString folder_;
    std::map<Kind, File> files_;
    std::optional<FileLock> lock_;
    int lockDepth_ = 0;
    QTimer retryTimer_;
    QSet<QString> reported_;
};

} // namespace brick
