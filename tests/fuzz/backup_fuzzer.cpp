// A .brickbackup file, and the log of records that it puts in a board's flash.

#include "core/engine/crc32.h"
#include "handheld/host/backup_file.h"
#include "handheld/storage/record_log.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/handheld/memory_flash.h"

#include <QtEndian>

namespace {

/// Gives each entry its checksum, which no mutation would.
void fixChecksums(QByteArray& entries) {
    constexpr qsizetype kHeaderSize = 12;
    constexpr qsizetype kSizeAt = 10;
    for (qsizetype at = 0; at + kHeaderSize <= entries.size();) {
        const qsizetype record = qFromLittleEndian<quint16>(entries.constData() + at + kSizeAt);
        const qsizetype size = std::min(kHeaderSize + (record + 3) / 4 * 4, entries.size() - at);
        qToLittleEndian(brick::crc32(brick::asSpan(entries).subspan(at + 4, size - 4)), entries.data() + at);
        at += size;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    using namespace storage;
    QByteArray bytes = toByteArray({data, size});
    static_cast<void>(handheld::readBackup(bytes));

    fixChecksums(bytes);
    const bool isValid = RecordLog::areValidEntries(asSpan(bytes));
    test::require(bool(handheld::readBackup(handheld::writeBackup({.records = bytes}))) == isValid,
                  "a backup opens if its records are valid");

    static test::MemoryFlash flash;
    std::fill(flash.content.begin() + map::kRecords[0].offset, flash.content.end(), char(Flash::kErased));
    std::ranges::copy(Seal{}.page(), flash.content.begin() + map::kRecords[0].offset);
    std::ranges::copy(bytes.left(capacityOf(map::kRecords[0])),
                      flash.content.begin() + bodyOffset(map::kRecords[0]));
    const Store::RecordId id{Store::Kind::Settings};
    const std::array<std::uint8_t, 3> record{1, 2, 3};
    RecordLog(flash).write(id, record);
    test::require(std::ranges::equal(RecordLog(flash).read(id), record),
                  "a damaged log still takes a record");
    return 0;
}
