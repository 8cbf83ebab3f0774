// The text of a .brick file, through the compiler and back.

#include "editor/pack/compiler.h"
#include "editor/pack/pack_reader.h"
#include "editor/pack/pack_writer.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    const auto read = editor::readPack(toByteArray({data, size}));
    if (!read)
        return 0;
    const auto image = editor::compile(read->pack);
    test::require(bool(image), "a pack that was read compiles");
    const auto view = PackView::open(asSpan(*image));
    test::require(view.has_value(), "a compiled pack opens");
    const QByteArray text = editor::writePack(read->pack);
    test::require(editor::writePack(editor::decompile(*view)) == text, "an image holds all of its pack");
    const auto again = editor::readPack(text);
    test::require(again && again->damage.isEmpty() && editor::writePack(again->pack) == text,
                  "a saved pack opens as it was");
    return 0;
}
