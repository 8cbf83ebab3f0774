#include "handheld/storage/builtin_pack.h"

#include "handheld/storage/stored_wiring.h"

namespace brick::storage {

ByteSpan expand(ByteSpan compressed, std::span<std::uint8_t> buffer) {
    std::size_t size = 0;
    for (ByteReader reader(compressed); !reader.rest().empty();) {
        std::uint8_t run = 0;
        std::uint16_t distance = 0;
        reader(run);
        const bool isRepeat = run >= kLongestLiteral;
        if (isRepeat)
            reader(distance);
        const std::size_t end = size + (isRepeat ? run - kLongestLiteral + kShortestRepeat : run + 1);
        if (end > buffer.size() || (isRepeat && (distance == 0 || distance > size)))
            return {};
        for (; size < end; ++size) {
            if (isRepeat)
                buffer[size] = buffer[size - distance];
            else
                reader(buffer[size]);
        }
        if (!reader.isOk())
            return {};
    }
    return buffer.first(size);
}

ByteSpan builtinPackIn(Flash& flash, std::span<std::uint8_t> buffer) {
    const auto application = Slot::at(flash.bytes(), map::kApplication);
    const auto trailer = application ? Trailer::of(application->body) : std::nullopt;
    if (!trailer)
        return {};
    if (const auto slot = Slot::at(flash.bytes(), map::kBuiltinPack);
        slot && slot->seal.checksum == trailer->packChecksum && slot->isValid())
        return slot->body;

    SlotWriter writer(flash, {map::kBuiltinPack});
    writer.append(expand(application->body.last(Trailer::kSize + trailer->compressedPackSize)
                             .first(trailer->compressedPackSize),
                         buffer));
    return writer.seal(trailer->packChecksum) ? writer.finish() : ByteSpan();
}

} // namespace brick::storage
