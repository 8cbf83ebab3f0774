// A compiled pack, as it may come from a board's flash. Whatever opens must be safe to play.

#include "core/engine/crc32.h"
#include "core/engine/machine.h"
#include "core/pack/builtin.h"
#include "core/shell/shell.h"
#include "pack/compiler.h"
#include "pack/pack_reader.h"
#include "support/bytes.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/fake_platform.h"

#include <cstring>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t largest);

/// Seeds are packs as text, which this compiles, so that no image need be kept in step with the compiler.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t largest,
                                               unsigned /*seed*/) {
    using namespace brick;
    if (size > 0 && data[0] == '{') {
        if (const auto read = readPack(toByteArray({data, size}))) {
            const QByteArray image = compile(read->pack)->left(qsizetype(largest));
            std::ranges::copy(image, data);
            return image.size();
        }
    }
    return LLVMFuzzerMutate(data, size, largest);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    std::vector<std::uint8_t> bytes(data, data + size);
    static_cast<void>(PackView::open(bytes));
    image::Header header;
    if (size < sizeof header || data[0] == '{') {
        // Running the reader keeps such a seed in the corpus.
        static_cast<void>(readPack(toByteArray(bytes)));
        return 0;
    }
    // No mutation would get past the size and the checksum.
    std::memcpy(&header, data, sizeof header);
    header.size = size;
    header.checksum = crc32(std::span(bytes).subspan(sizeof header));
    std::memcpy(bytes.data(), &header, sizeof header);
    const std::optional<PackView> view = PackView::open(bytes);
    if (!view)
        return 0;
    static_cast<void>(compile(decompile(*view)));

    static const PackView builtin = openBuiltinPack();
    for (const snake::Page page : {snake::Page::Title, snake::Page::NewGame, snake::Page::Fireworks}) {
        test::FakePlatform platform;
        Shell shell(platform, view->completedBy(builtin), page);
        Machine machine(shell, platform);
        for (int round = 0; round < 4; ++round) {
            machine.advanceExactly(Millis(400));
            machine.present();
            machine.setKey(Key::Navi, round % 2 == 1);
        }
    }
    return 0;
}
