#include "handheld/firmware/transfers.h"

#include "core/engine/crc32.h"
#include "handheld/firmware/console.h"
#include "handheld/storage/update.h"

namespace brick::firmware {

using link::Outcome;
using link::Region;
namespace map = storage::map;

storage::Bytes Transfers::contentOf(Region region) const {
    if (region == Region::Records)
        return console_.records().entries();
    if (region == Region::Pack && console_.packState() == link::PackState::BuiltIn)
        return console_.pack().bytes();
    const auto slot = region == Region::Pack ? storage::currentOf(flash_.bytes(), map::kPacks)
                                             : storage::Slot::at(flash_.bytes(), map::kApplication);
    return slot ? slot->body : storage::Bytes();
}

std::uint32_t Transfers::firmwareChecksum() const {
    const auto slot = storage::Slot::at(flash_.bytes(), map::kApplication);
    return slot ? slot->seal.checksum : 0;
}

storage::Vacancy Transfers::vacancyFor(Region region) const {
    if (region == Region::Firmware)
        return {map::kStaging};
    return storage::vacancyOf(flash_.bytes(), region == Region::Pack ? map::kPacks : map::kRecords);
}

bool Transfers::isUploading() const {
    // The game may have moved its records into the very slot.
    return writer_ && writer_->vacancy() == vacancyFor(upload_.region);
}

Outcome Transfers::begin(link::Begin request) {
    if (request.region > Region::Firmware)
        return Outcome::Malformed;
    if (request.extent.size > storage::capacityOf(vacancyFor(request.region).area))
        return Outcome::TooLarge;
    console_.suspend();
    upload_ = request;
    writer_.emplace(flash_, vacancyFor(request.region));
    return Outcome::Done;
}

Outcome Transfers::write(std::uint32_t offset, storage::Bytes bytes) {
    if (!isUploading() || offset != writer_->size())
        return Outcome::OutOfOrder;
    if (bytes.size() > upload_.extent.size - offset)
        return Outcome::TooLarge;
    writer_->append(bytes);
    return Outcome::Done;
}

bool Transfers::isUsable(storage::Bytes body) const {
    switch (upload_.region) {
    case Region::Pack:
        return body.empty() || PackView::open(body);
    case Region::Records:
        return storage::RecordLog::areSoundEntries(body);
    default:
        return storage::isApplication(body);
    }
}

Outcome Transfers::commit() {
    console_.suspend();
    if (!isUploading() || writer_->size() != upload_.extent.size)
        return Outcome::OutOfOrder;
    const storage::Bytes body = writer_->finish();
    Outcome outcome = Outcome::Corrupt;
    if (!isUsable(body))
        outcome = crc32(body) == upload_.extent.checksum ? Outcome::Unusable : Outcome::Corrupt;
    else if (writer_->seal(upload_.extent.checksum))
        outcome = Outcome::Done;
    writer_.reset();
    if (outcome == Outcome::Done && upload_.region != Region::Firmware)
        console_.reload();
    return outcome;
}

} // namespace brick::firmware
