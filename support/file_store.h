#pragma once

#include "support/memory_store.h"
#include "support/result.h"

#include <QObject>

#include <memory>

class QLockFile;

namespace brick {

/// Where scores, replays and the like are kept. It may not exist yet.
QString dataFolder();

/// Renames a file that cannot be read, so that it is neither read again nor written over. Gives what to
/// tell the user.
QString keepAside(const Problem& problem);

/// The desktop's Store: a small JSON file for each kind of record, which running copies share.
///
/// A write merges with the file under a lock. Where nothing can be written, records last as long as the
/// program.
class FileStore : public QObject, public Store {
    Q_OBJECT

public:
    explicit FileStore(QString folder = dataFolder(), QObject* parent = nullptr);
    ~FileStore() override;

    std::span<const std::uint8_t> read(RecordId id) override;
    void write(RecordId id, std::span<const std::uint8_t> bytes) override;
    void lock() override;
    void unlock() override;

signals:
    /// A damaged file was kept aside, or one could not be written. Plain text, for the user.
    /// Connect before the first read.
    void notice(const QString& message);

private:
    using Records = MemoryStore::Records;

    QString pathOf(Kind kind) const;
    /// The file's records, with those that could not be written on top.
    Records load(Kind kind);
    void report(const QString& message);

    QString folder_;
    std::unique_ptr<QLockFile> lockFile_;
    int lockDepth_ = 0;
    Records loaded_;
    /// An empty record here is one that was removed.
    Records unwritten_;
    QString lastNotice_;
};

} // namespace brick
