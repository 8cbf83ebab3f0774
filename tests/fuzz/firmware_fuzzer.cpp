// A UF2 file that is about to be flashed.

#include "handheld/host/firmware_file.h"
#include "handheld/host/uf2.h"
#include "handheld/storage/slot.h"
#include "support/bytes.h"
#include "support/literals.h"
#include "tests/fuzz/fuzzer.h"

#include <QtEndian>

using namespace brick;

namespace {

/// As small as firmware of ours can be.
QByteArray validFirmware() {
    using namespace brick::storage;
    // A page of zeros but for its CRC-32/MPEG-2.
    QByteArray loader(Flash::kPageSize, '\0');
    qToLittleEndian<quint32>(0x7065399a, loader.end() - 4);
    QByteArray application(2 * qsizetype(Flash::kPageSize), '\0');
    qToLittleEndian(Flash::kAddress + bodyOffset(map::kApplication),
                    application.data() + Flash::kPageSize + 4);
    return brick::handheld::assembleFirmware(u"1.0"_s, *brick::handheld::presetNamed(u"v1"_s), loader,
                                             application);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace handheld;
    if (const auto pages = readUf2(toByteArray({data, size}))) {
        const auto again = readUf2(writeUf2(*pages));
        test::require(again && *again == *pages, "pages are written as they were read");
    }

    // Noise is seldom made of whole blocks, so each three bytes also change one byte of a valid file.
    static const Result<Firmware> valid = readFirmware(validFirmware());
    test::require(valid && valid->isOurs(), "the valid file is read");
    QByteArray changed = valid->uf2;
    for (std::size_t at = 0; at + 3 <= size; at += 3)
        changed[qFromLittleEndian<quint16>(data + at) % changed.size()] = char(data[at + 2]);
    if (const auto read = readFirmware(changed); read && read->isOurs())
        test::require(read->application == valid->application, "damaged firmware does not pass for ours");
    return 0;
}
