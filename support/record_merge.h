#pragma once

#include "support/memory_store.h"

namespace brick {

/// Puts a record that could not be written at the time into `records`, and keeps what other running copies
/// have stored since. `base` is what was stored when this copy made `ours`. An empty record is one that is
/// not there.
void mergeRecord(MemoryStore::Records& records, Store::RecordId id, const std::vector<std::uint8_t>& base,
                 const std::vector<std::uint8_t>& ours);

} // namespace brick
