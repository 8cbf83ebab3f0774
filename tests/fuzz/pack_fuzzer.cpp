// The text of a .brick file, through the compiler and back.

#include "pack/compiler.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    const auto read = readPack(toByteArray({data, size}));
    if (!read)
        return 0;
    const auto image = compile(read->pack);
    test::require(bool(image), "a pack that was read compiles");
    const auto view = PackView::open(asSpan(*image));
    test::require(view.has_value(), "a compiled pack opens");
    const QByteArray text = writePack(read->pack);
    test::require(*compile(decompile(*view)) == *image, "an image decompiles to a pack that gives it again");
    const auto again = readPack(text);
    test::require(again && again->damage.isEmpty() && writePack(again->pack) == text,
                  "a saved pack opens as it was");
    return 0;
}
