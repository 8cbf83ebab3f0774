#pragma once

// Inline, because the `pack` library is linked before the built-in pack exists, and CompiledPack needs that.

#include "pack/compiler.h"
#include "support/compiled_pack.h"

#include <QCoreApplication>

namespace brick {

/// The built-in pack, as the editor holds it.
inline const Pack& builtinPack() {
    static const Pack pack = decompile(CompiledPack().view());
    return pack;
}

/// The pack in the form that the phone plays. Fails as compile() does.
inline Result<CompiledPack> compilePack(const Pack& pack) {
    const auto image = compile(pack);
    if (!image)
        return image.problem();
    if (auto compiled = CompiledPack::open(*image))
        return *compiled;
    return Problem{QCoreApplication::translate("Compiler", "a value is out of range")};
}

} // namespace brick
