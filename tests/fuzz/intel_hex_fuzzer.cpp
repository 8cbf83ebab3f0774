// The cube's firmware file.

#include "cube/host/firmware.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"

using namespace brick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes = toByteArray({data, size});
    if (const auto flash = cube::readIntelHex(bytes))
        test::require(flash->size() <= cube::kFlashSize, "what is read fits the chip");
    if (const auto patched = cube::withSettings(bytes, {}))
        test::require(patched->size() == bytes.size(), "settings are replaced in place");
    return 0;
}
