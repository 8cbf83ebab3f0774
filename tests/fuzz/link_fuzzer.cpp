// Bytes from the serial port.

#include "core/link/messages.h"
#include "tests/fuzz/fuzzer.h"

namespace {

using brick::ByteSpan;
using namespace brick::link;

template <class... Messages>
void takeEach(ByteSpan body) {
    const auto takeOne = []<class Message>(Message, ByteSpan rest) {
        static_cast<void>(take<Message>(rest));
        static_cast<void>(canvasIn(rest));
    };
    (takeOne(Messages(), body), ...);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Decoder decoder;
    for (ByteSpan noise(data, size); !noise.empty();)
        if (const std::optional<Packet> packet = decoder.decode(noise))
            brick::test::require(packet->body.size() <= kMaxBodySize, "no body is too long");

    // Noise seldom has a right checksum, so the same bytes are also sent as a valid packet.
    const ByteSpan body(data, std::min(size, kMaxBodySize));
    Encoder encoder;
    ByteSpan wire = encoder.encode({Type::Write, std::uint16_t(size), body});
    std::optional<Packet> last;
    while (!wire.empty())
        last = decoder.decode(wire);
    brick::test::require(last && last->sequence == std::uint16_t(size) &&
                             std::ranges::equal(last->body, body),
                         "a packet arrives whole after any noise");
    takeEach<Greeting, Status, Extent, Tether, Press, Measure, Read, Begin, Write, Rehearse, Advance, Frame,
             Sound, Light, Vibrate, ReplyHeader, Settings, Readings, Details, Contacts>(body);
    return 0;
}
