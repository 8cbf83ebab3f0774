#pragma once

#include "handheld/storage/flash.h"
#include "support/bytes.h"

#include <algorithm>

namespace brick::test {

struct PowerCut {};

/// NOR flash whose power can fail.
class MemoryFlash final : public storage::Flash {
public:
    explicit MemoryFlash(QByteArray bytes = QByteArray(kSize, char(kErased))) : content(std::move(bytes)) {
        content.detach();
    }

    ByteSpan bytes() const override { return asSpan(content); }

    void eraseBlock(std::uint32_t offset) override {
        change(offset, kBlockSize, [](std::uint8_t, std::size_t) { return kErased; });
    }

    void program(std::uint32_t offset, ByteSpan pages) override {
        if (offset % kPageSize != 0 || pages.size() % kPageSize != 0)
            qFatal("flash is programmed in whole pages");
        change(offset, pages.size(), [&](std::uint8_t old, std::size_t index) { return old & pages[index]; });
    }

    /// Copying it would move the bytes from under a reader: use snapshot().
    QByteArray content;
    int operations = 0;
    /// That operation changes only `bytesBeforeCut` bytes, and throws PowerCut.
    int fatalOperation = -1;
    int bytesBeforeCut = 0;

    QByteArray snapshot() const { return {content.constData(), content.size()}; }

private:
    template <class ValueOf>
    void change(std::uint32_t offset, std::size_t size, ValueOf valueOf) {
        const bool isCut = ++operations == fatalOperation;
        auto* target = reinterpret_cast<std::uint8_t*>(content.data()) + offset;
        for (std::size_t index = 0; index < size; ++index) {
            const std::uint8_t value = valueOf(target[index], index);
            if (isCut && value != target[index] && bytesBeforeCut-- == 0)
                break;
            target[index] = value;
        }
        if (isCut)
            throw PowerCut();
    }
};

} // namespace brick::test
