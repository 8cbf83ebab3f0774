// What a terminal sends, and what is pasted into a grid.

#include "app/terminal/key_decoder.h"
#include "editor/grid/sheet.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    const QByteArray bytes = toByteArray({data, size});

    app::KeyDecoder decoder;
    for (const char byte : bytes) {
        if (byte == '\0' && decoder.awaitsMoreOfEscape())
            decoder.giveUpWaiting();
        else
            decoder.feed(byte);
    }
    app::TerminalInput last;
    for (const char byte : std::string_view("\x1b[A"))
        last = decoder.feed(byte);
    test::require(last == app::TerminalInput(Key::Two), "an arrow key works after any noise");

    if (const auto sheet = editor::Sheet::fromText(QString::fromUtf8(bytes), Pixel::Paper)) {
        const auto again = editor::Sheet::fromText(sheet->toText(), Pixel::Paper);
        test::require(again && again->toText() == sheet->toText(), "what is copied pastes as it was");
    }
    return 0;
}
