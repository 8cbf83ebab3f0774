#pragma once

#include "core/engine/store.h"
#include "core/storage/tags.h"

namespace brick {

/// The bytes of one stored thing: a version, then tagged fields.
class Record {
public:
    static constexpr std::uint8_t kVersion = 2;

    /// No record at all.
    Record() = default;
    /// None, if `bytes` are too many for a record.
    explicit Record(ByteSpan bytes) : size_(bytes.size() <= bytes_.size() ? bytes.size() : 0) {
        std::copy_n(bytes.begin(), size_, bytes_.begin());
    }

    /// The fields that `write(TagWriter&)` gives.
    static Record of(auto write) {
        Record record;
        ByteWriter writer(record.bytes_);
        TagWriter fields(writer);
        writer(kVersion);
        write(fields);
        record.size_ = writer.isOk() ? writer.written().size() : 0;
        return record;
    }

    ByteSpan bytes() const { return ByteSpan(bytes_).first(size_); }
    bool isEmpty() const { return size_ == 0; }
    /// A record of another version has none. The reader must not outlive this.
    TagReader fields() const {
        return TagReader(!isEmpty() && bytes_[0] == kVersion ? bytes().subspan(1) : ByteSpan());
    }

    friend bool operator==(const Record&, const Record&) = default;

private:
    std::array<std::uint8_t, Store::kMaxRecordSize> bytes_{};
    std::size_t size_ = 0;
};

/// Holds a store's lock, so that no other program comes between a read and the write that depends on it.
class StoreLock {
public:
    explicit StoreLock(Store& store) : store_(store) { store_.lock(); }
    ~StoreLock() { store_.unlock(); }
    StoreLock(const StoreLock&) = delete;
    StoreLock& operator=(const StoreLock&) = delete;

private:
    Store& store_;
};

} // namespace brick
