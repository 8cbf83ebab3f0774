#pragma once

// The one place that knows the records of earlier releases. They are brought up to date as they are read.

#include "core/storage/record.h"

namespace brick {

/// The record in today's form; empty if there is none.
Record readRecord(Store& store, Store::RecordId id);

/// The start of a replay of version 1.
Record gameOfVersion1(ByteSpan bytes);

} // namespace brick
