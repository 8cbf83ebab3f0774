// A wiring as it is typed, and what a board's flash or an application holds: wiring, trailer and compressed
// pack.

#include "handheld/host/wiring_text.h"
#include "handheld/storage/builtin_pack.h"
#include "handheld/storage/stored_wiring.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"

using namespace brick;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using handheld::Wiring;
    const ByteSpan bytes(data, size);
    const auto typed = handheld::withSettings(*Wiring::preset("v1"), {QString::fromUtf8(toByteArray(bytes))});
    const auto trailer = storage::Trailer::of(bytes);
    for (const auto& wiring : {typed ? std::optional(*typed) : std::nullopt, Wiring::fromStored(bytes),
                               trailer ? trailer->wiring : std::nullopt})
        if (wiring)
            test::require(handheld::problemsWith(*wiring).isEmpty() &&
                              Wiring::fromStored(wiring->stored()) == wiring,
                          "a wiring that is taken is valid, and can be stored");

    std::array<std::uint8_t, 1000> buffer{};
    test::require(storage::expand(bytes, buffer).size() <= buffer.size(), "expanding stays in its buffer");
    return 0;
}
