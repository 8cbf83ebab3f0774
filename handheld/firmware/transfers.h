#pragma once

#include "core/link/messages.h"
#include "handheld/storage/slot.h"

namespace brick::firmware {

class Console;

/// The regions of flash that the desktop reads and replaces. Nothing changes before a commit.
class Transfers {
public:
    Transfers(storage::Flash& flash, Console& console) : flash_(flash), console_(console) {}

    ByteSpan contentOf(link::Region region) const;
    std::uint32_t firmwareChecksum() const;

    link::Outcome begin(link::Begin request);
    link::Outcome write(std::uint32_t offset, ByteSpan bytes);
    link::Outcome commit();
    link::Outcome holdPack();
    link::Outcome commitBoth();

    link::Region region() const { return upload_.region; }

private:
    storage::FreeSlot freeSlotFor(link::Region region) const;
    bool isUploading() const;
    bool isUsable(ByteSpan body) const;
    /// Ends the upload. If it is whole and usable, calls `action` with its slot, which returns success.
    template <class Action>
    link::Outcome finish(Action action);

    storage::Flash& flash_;
    Console& console_;
    link::Begin upload_;
    std::optional<storage::SlotWriter> writer_;
    std::optional<storage::UnsealedSlot> heldPack_;
};

} // namespace brick::firmware
