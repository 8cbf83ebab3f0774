#include "handheld/firmware/transfers.h"

#include "core/engine/crc32.h"
#include "handheld/firmware/console.h"
#include "handheld/storage/update.h"

#include <utility>

namespace brick::firmware {

using link::Outcome;
using link::Region;
namespace map = storage::map;

ByteSpan Transfers::contentOf(Region region) const {
    if (region == Region::Records)
        return console_.records().entries();
    if (region == Region::Pack && console_.packState() == link::PackState::BuiltIn)
        return console_.pack().bytes();
    const auto slot = region == Region::Pack ? storage::currentOf(flash_.bytes(), map::kPacks)
                                             : storage::Slot::at(flash_.bytes(), map::kApplication);
    return slot ? slot->body : ByteSpan();
}

std::uint32_t Transfers::firmwareChecksum() const {
    const auto slot = storage::Slot::at(flash_.bytes(), map::kApplication);
    return slot ? slot->seal.checksum : 0;
}

storage::FreeSlot Transfers::freeSlotFor(Region region) const {
    if (region == Region::Firmware)
        return {map::kStaging};
    return storage::freeSlotOf(flash_.bytes(), region == Region::Pack ? map::kPacks : map::kRecords);
}

bool Transfers::isUploading() const {
    // The game may have moved its records into the same slot.
    return writer_ && writer_->freeSlot() == freeSlotFor(upload_.region);
}

Outcome Transfers::begin(link::Begin request) {
    if (request.region > Region::Firmware)
        return Outcome::Malformed;
    if (request.extent.size > storage::capacityOf(freeSlotFor(request.region).area))
        return Outcome::TooLarge;
    console_.suspend();
    if (request.region != Region::Records)
        heldPack_.reset();
    upload_ = request;
    writer_.emplace(flash_, freeSlotFor(request.region));
    return Outcome::Done;
}

Outcome Transfers::write(std::uint32_t offset, ByteSpan bytes) {
    if (!isUploading() || offset != writer_->size())
        return Outcome::OutOfOrder;
    if (bytes.size() > upload_.extent.size - offset)
        return Outcome::TooLarge;
    writer_->append(bytes);
    return Outcome::Done;
}

bool Transfers::isUsable(ByteSpan body) const {
    switch (upload_.region) {
    case Region::Pack:
        return body.empty() || PackView::open(body);
    case Region::Records:
        return storage::RecordLog::areValidEntries(body);
    default:
        return storage::isApplication(body);
    }
}

template <class Action>
Outcome Transfers::finish(Action action) {
    console_.suspend();
    if (!isUploading() || writer_->size() != upload_.extent.size)
        return Outcome::OutOfOrder;
    Outcome outcome = Outcome::Corrupt;
    if (const auto slot = writer_->verify(upload_.extent.checksum)) {
        if (!isUsable(writer_->finish()))
            outcome = Outcome::Unusable;
        else if (action(*slot))
            outcome = Outcome::Done;
    }
    writer_.reset();
    return outcome;
}

Outcome Transfers::commit() {
    const Outcome outcome =
        finish([&](const storage::UnsealedSlot& slot) { return storage::seal(flash_, slot); });
    if (outcome == Outcome::Done && upload_.region != Region::Firmware)
        console_.reload();
    return outcome;
}

Outcome Transfers::holdPack() {
    if (upload_.region != Region::Pack)
        return Outcome::OutOfOrder;
    return finish([&](const storage::UnsealedSlot& pack) {
        heldPack_ = pack;
        return true;
    });
}

Outcome Transfers::commitBoth() {
    const auto pack = std::exchange(heldPack_, std::nullopt);
    if (!pack || upload_.region != Region::Records)
        return Outcome::OutOfOrder;
    const Outcome outcome = finish([&](const storage::UnsealedSlot& records) {
        return storage::sealPackAndRecords(flash_, *pack, records);
    });
    if (outcome == Outcome::Done)
        console_.reload();
    return outcome;
}

} // namespace brick::firmware
