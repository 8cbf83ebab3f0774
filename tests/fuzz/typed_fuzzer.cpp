// What a terminal sends, what is pasted into a grid, and a maze for --maze or `check`.

#include "app/terminal/key_decoder.h"
#include "editor/grid/sheet.h"
#include "pack/maze_rows.h"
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

    if (const auto maze = mazeFromText(QString::fromUtf8(bytes))) {
        const auto again = mazeFromRows(toRows(*maze));
        test::require(again && *again == *maze, "a maze is written as it was read");
    }
    return 0;
}
