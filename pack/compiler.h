#pragma once

#include "pack/pack.h"
#include "support/result.h"

#include <QByteArray>

namespace brick {

/// The image that the core reads. Fails if the pack is past a limit or holds a value out of range.
Result<QByteArray> compile(const Pack& pack);

/// The size of the image, to hold against limits::kImageBytes.
int compiledSize(const Pack& pack);

/// The inverse of compile(): an image holds all of its pack but the EditorData and the scripts' files.
Pack decompile(const PackView& view);

} // namespace brick
