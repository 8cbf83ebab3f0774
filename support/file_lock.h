#pragma once

#include <QString>

#include <chrono>

namespace brick {

/// Keeps other running copies from changing a file between a read and the write that depends on it.
///
/// It makes no file of its own, so it works on a full disk and leaves nothing behind after a crash. Locks in
/// one folder must not be nested.
class FileLock {
public:
    explicit FileLock(const QString& path);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    /// Another copy held the lock all the while.
    bool hasTimedOut() const { return hasTimedOut_; }

private:
    static constexpr std::chrono::seconds kPatience{10};

    /// A file descriptor, or a Windows handle.
    qintptr handle_;
    bool hasTimedOut_ = false;
};

} // namespace brick
