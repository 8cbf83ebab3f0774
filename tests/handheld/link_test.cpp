#include "core/link/messages.h"
#include "support/bytes.h"
#include "tests/support/property.h"

#include <QTest>

using namespace brick;
using namespace brick::test;

namespace {

QByteArray encoded(quint16 sequence, const QByteArray& body) {
    return toByteArray(link::Encoder().encode({link::Type::Write, sequence, asSpan(body)}));
}

QList<QByteArray> bodiesIn(const QByteArray& stream, int pieceSize = 64) {
    link::Decoder decoder;
    QList<QByteArray> bodies;
    for (int start = 0; start < stream.size(); start += pieceSize) {
        const QByteArray piece = stream.mid(start, pieceSize);
        for (ByteSpan rest = asSpan(piece); !rest.empty();)
            if (const auto packet = decoder.decode(rest))
                bodies.append(toByteArray(packet->body));
    }
    return bodies;
}

/// Some have no zero at all, and some little else.
QByteArray anyBytes(int longest) {
    QByteArray bytes(anyFrom(0, longest), '\0');
    const int zeroEvery = std::array{1, 2, 100, 254, 255, 5000}[anyFrom(0, 5)];
    const int start = anyFrom(0, 300);
    for (int index = 0; index < bytes.size(); ++index)
        bytes[index] = char((start + index + 1) % zeroEvery == 0 ? 0 : 1 + (start + index * 7) % 255);
    return bytes;
}

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheExampleInTheManual() {
        link::Encoder encoder;
        QCOMPARE(toByteArray(encoder.encode({link::Type::Hello, 1})).toHex(' '),
                 "00 03 01 01 05 64 82 98 e7 00");
        QCOMPARE(toByteArray(link::Packed(link::Begin{link::Region::Firmware, {0x102, 0x0a0b0c0d}}).bytes())
                     .toHex(),
                 "02020100000d0c0b0a");
    }

    void carriesAnyBodyInAnyPieces() {
        QVERIFY(holds([] {
            const QList<QByteArray> bodies{anyBytes(link::kMaxBodySize), anyBytes(300)};
            const QByteArray first = encoded(anyFrom(0, 0xffff), bodies[0]);
            RC_ASSERT(first.count('\0') == 2);
            RC_ASSERT(bodiesIn(first + encoded(0, bodies[1]), anyFrom(1, 2000)) == bodies);
        }));
    }

    void carriesEveryLengthUpToTheLimit() {
        for (std::size_t size = 0; size <= link::kMaxBodySize; ++size) {
            const QByteArray body(qsizetype(size), 'x');
            QVERIFY(std::size_t(encoded(0x101, body).size()) <= link::kMaxWireSize);
            QCOMPARE(bodiesIn(encoded(0x101, body)), QList{body});
        }
        QVERIFY(encoded(1, QByteArray(link::kMaxBodySize + 1, 'x')).isEmpty());
    }

    void losesOnlyThePacketThatNoiseHit() {
        QVERIFY(holds([] {
            const QByteArray body = anyBytes(link::kMaxBodySize);
            QByteArray corrupted = encoded(1, body);
            const int place = anyFrom(1, int(corrupted.size()) - 2);
            switch (anyFrom(0, 2)) {
            case 0:
                corrupted.remove(place, 1);
                break;
            case 1:
                corrupted[place] = char(corrupted[place] ^ 1 << anyFrom(0, 7));
                break;
            default:
                corrupted.insert(std::max(place, 2), "junk" + anyBytes(3000));
            }
            RC_ASSERT(bodiesIn(anyBytes(3000) + encoded(0, "before") + corrupted + encoded(2, "after")) ==
                      (QList<QByteArray>{"before", "after"}));
        }));
    }

    void refusesAShortMessage() {
        const QByteArray bytes(4, '\1');
        ByteSpan body = asSpan(bytes);
        QVERIFY(!link::take<link::Read>(body));
        QCOMPARE((link::Sound{3, 7, -5}.tone()), Tone());
    }
};

QTEST_APPLESS_MAIN(LinkTest)
#include "link_test.moc"
