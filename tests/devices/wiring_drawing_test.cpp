// The guide's drawings and lists, and its reading of the keys. No board is needed.

#include "app/window/handheld/handheld_parts.h"
#include "app/window/handheld/key_check_pad.h"
#include "app/window/handheld/pico_drawing.h"
#include "app/window/handheld/wiring_drawing.h"
#include "handheld/host/wiring_text.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace brick;
using namespace brick::app;
using namespace brick::handheld;

class WiringDrawingTest : public QObject {
    Q_OBJECT

private slots:
    /// With BRICKPHONE_UPDATE_GOLDEN set, the manual's files are written first.
    void theManualHasWhatTheWindowDraws() {
        const DrawingColours colours(theme::palette(false));
        QMap<QString, QByteArray> drawings{{u"bootsel"_s, drawBootsel(colours).svg()}};
        for (const QString& board : knownBoards())
            drawings[u"wiring-"_s + board] = drawWiring(*presetNamed(board), colours).svg();
        const QByteArray manual = *readFile(test::sourcePath(u"docs/tutorial-handheld.md"_s), 1 << 20);
        for (const auto& [name, svg] : drawings.toStdMap()) {
            const QString link = u"images/%1.svg"_s.arg(name);
            const QString path = test::sourcePath(u"docs/"_s + link);
            if (qEnvironmentVariableIsSet("BRICKPHONE_UPDATE_GOLDEN"))
                QVERIFY(writeFile(path, svg));
            QVERIFY2(readFile(path, 1 << 20).valueOr({}) == svg, qPrintable(link));
            QVERIFY2(manual.contains(link.toUtf8()), qPrintable(link));
        }
    }

    void thePinsAreThoseOfThePicosDataSheet() {
        QStringList names;
        for (int number = 1; number <= 40; ++number)
            names += picoPinName(number);
        QCOMPARE(names.join(u' '),
                 u"GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
                 u"GP16 GP17 GND "
                 "GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS");
    }

    void everyWireIsDrawnOnceOnItsOwnPin() {
        QList<Wiring> wirings{*withSettings(*presetNamed(u"breadboard"_s),
                                            {u"buzzer=28,row1=22,clock=10,data=11,motor=0,power=battery"_s})};
        for (const QString& board : knownBoards())
            wirings += *presetNamed(board);
        for (const Wiring& wiring : std::as_const(wirings)) {
            const QByteArray svg = drawWiring(wiring, DrawingColours(QPalette())).svg();
            QMap<PinRole, QString> drawn;
            QStringList supplies;
            for (const WiredPart& part : wiredParts(wiring)) {
                for (const Wire& wire : part.wires) {
                    QCOMPARE(svg.count(">pin " + QByteArray::number(wire.pin) + '<'), 1);
                    if (wire.role)
                        drawn[*wire.role] = picoPinName(wire.pin);
                    else
                        supplies += picoPinName(wire.pin);
                }
            }
            for (const PinRole role : kPinRoles)
                QCOMPARE(drawn.value(role),
                         wiring.has(role) ? u"GP%1"_s.arg(int(wiring.pin(role))) : QString());
            QCOMPARE(supplies.removeAll(u"3V3"_s), 1);
            QCOMPARE(supplies.removeAll(u"VSYS"_s), int(wiring.power != PowerCircuit::Usb));
            QVERIFY(supplies.removeAll(u"GND"_s) > 0 && supplies.isEmpty());
        }
    }

    void thePartsFollowTheWiring() {
        const auto listOf = [](const QString& board) {
            QStringList lines;
            for (const Part& part : partsFor(*presetNamed(board)))
                lines += u"%1 %2"_s.arg(part.count).arg(part.name);
            return lines.join(u';');
        };
        QVERIFY(listOf(u"breadboard"_s).contains(u"1 Resistor, 330 Ω;1 Breadboard;18 Jumper wires"));
        QVERIFY(listOf(u"breadboard-oled"_s).contains(u"buzzer;1 Breadboard;14 Jumper wires"));
        QVERIFY(!listOf(u"v1"_s).contains(u"Jumper"));
    }

    void theKeysNameTheWireAtFault() {
        const Wiring wiring = *presetNamed(u"breadboard"_s);
        const auto adviceIf = [&](const std::function<bool(KeyContact)>& isDead) {
            KeyCheckPad pad;
            pad.start(wiring);
            while (const auto key = pad.wanted()) {
                if (isDead(contactOf(*key))) {
                    pad.skipKey();
                    continue;
                }
                // Twice, as an impatient thumb does.
                for (int press = 0; press < 2; ++press) {
                    pad.follow({{contactOf(*key)}});
                    pad.follow({});
                }
            }
            return pad.advice();
        };
        QCOMPARE(adviceIf([](KeyContact) { return false; }), QString());
        for (int wire = 0; wire < 8; ++wire) {
            const PinRole loose = rowRole(wire);
            const QString advice = adviceIf(
                [&](KeyContact contact) { return contact.first == loose || contact.second == loose; });
            QVERIFY2(advice.contains(describePin(wiring.pin(loose))) && advice.count(u"GP"_s) == 1,
                     qPrintable(advice));
        }
        QVERIFY(adviceIf([](KeyContact contact) {
                    return contact == contactOf(Key::Five);
                }).contains(u"key itself"));
    }
};

QTEST_MAIN(WiringDrawingTest)
#include "wiring_drawing_test.moc"
