#include "handheld/storage/update.h"

#include "core/engine/bytes.h"

namespace brick::storage {

bool isApplication(ByteSpan body) {
    std::uint32_t stack = 0;
    std::uint32_t entry = 0;
    ByteReader{body}(stack, entry);
    return entry - (Flash::kAddress + bodyOffset(map::kApplication)) < body.size();
}

void installStagedFirmware(Flash& flash) {
    const auto staged = Slot::at(flash.bytes(), map::kStaging);
    if (!staged || !staged->isValid())
        return;
    SlotWriter writer(flash, {map::kApplication});
    writer.append(staged->body);
    if (writer.seal(staged->seal.checksum))
        flash.eraseBlock(map::kStaging.offset);
}

} // namespace brick::storage
