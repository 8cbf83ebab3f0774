#pragma once

#include "handheld/storage/slot.h"

namespace brick::storage {

/// Whether `body` starts with the vector table of a program that was linked for the application's slot.
bool isApplication(ByteSpan body);

/// The loader's work: copies sealed firmware from the staging slot over the application. The staged copy is
/// kept until the application is sealed, so after a power cut the next start does it again.
void installStagedFirmware(Flash& flash);

} // namespace brick::storage
