// Wiring as a value, as text, and in flash.

#include "core/pack/builtin.h"
#include "handheld/host/firmware_file.h"
#include "handheld/host/key_check.h"
#include "handheld/host/uf2.h"
#include "handheld/storage/builtin_pack.h"
#include "handheld/storage/stored_wiring.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/handheld/memory_flash.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace brick;
using namespace brick::handheld;
using brick::test::MemoryFlash;

namespace {

/// The flash of a board that has just been given firmware through its drive.
QByteArray flashed(const Wiring& wiring, QByteArray flash = MemoryFlash().snapshot()) {
    const FlashPages pages = *readUf2(
        assembleFirmware(u"1"_s, wiring, "loader", QByteArray(300, 'a'), toByteArray(builtinImage())));
    for (const auto& [offset, page] : pages.asKeyValueRange())
        flash.replace(offset, page.size(), page);
    return flash;
}

/// Cuts the power in each operation of `change` in turn, early and late, and calls `check` after each.
void cutEachOperationOf(const QByteArray& before, const std::function<void(MemoryFlash&)>& change,
                        const std::function<void(MemoryFlash&)>& check) {
    MemoryFlash whole(before);
    change(whole);
    QVERIFY(whole.operations >= 3);
    for (int operation = 1; operation <= whole.operations; ++operation) {
        for (const int bytes : {0, 9, 23}) {
            MemoryFlash flash(before);
            flash.fatalOperation = operation;
            flash.bytesBeforeCut = bytes;
            QVERIFY_THROWS_EXCEPTION(test::PowerCut, change(flash));
            check(flash);
        }
    }
}

} // namespace

class WiringTest : public QObject {
    Q_OBJECT

private slots:
    void everyPresetSurvivesItsTextAndItsBytes() {
        for (const QString& name : knownBoards()) {
            const Wiring wiring = *presetNamed(name.toUpper());
            QCOMPARE(toQString(wiring.name()), name);
            QVERIFY(Wiring::fromStored(wiring.stored()) == wiring);
            QStringList settings;
            for (const auto& [setting, value] : settingsOf(wiring))
                settings += setting + u'=' + value;
            QVERIFY(*withSettings({}, settings) == wiring);
        }
    }

    void numbersPinsAsThePicoDoes() {
        QList<int> numbers;
        for (Pin pin = 0; pin < 30; ++pin)
            numbers += physicalPinOf(pin);
        QCOMPARE(numbers, (QList{1,  2,  4,  5,  6,  7,  9,  10, 11, 12, 14, 15, 16, 17, 19,
                                 20, 21, 22, 24, 25, 26, 27, 29, 0,  0,  0,  31, 32, 34, 0}));
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* settings, const char* words) {
            QTest::newRow(settings) << settings << words;
        };
        row("buzzer=18", "GP18 is used twice: for “Display clock (CLK)” and for “Buzzer”.");
        row("clock=1", "cannot use GP1 for “Display clock (CLK)”. Free pins that would work: GP10, GP14, "
                       "GP18, GP22, GP26.");
        row("data=11", "while “Display clock (CLK)” is on GP18. Free pins that would work: GP19.");
        row("display=ssd1306-i2c,clock=21,data=10", "while “Display clock (SCL)” is on GP21");
        row("backlight=14", "while “Buzzer” is on GP15");
        row("backlight-green=0,backlight-blue=10", "while “Backlight” is on GP16");
        row("backlight-green=10", "“Blue backlight” needs a pin");
        row("power=latch,latch=22,battery=10", "Free pins that would work: GP26, GP27, GP28.");
        row("motor=25", "a Pico has GP0 to GP22");
        row("row1=none", "“Key row 1” needs a pin");
        row("latch=22", "no wire for “Power latch”");
        row("rotation=90", "one of: 0, 180");
        row("buzzer=255", "must be a GP number");
        row("buzer=1", "The settings are");
    }
    void saysWhatIsWrong() {
        QFETCH(QString, settings);
        QFETCH(QString, words);
        const auto result = withSettings(*presetNamed(u"breadboard"_s), {settings});
        QVERIFY(!result);
        QVERIFY2(result.problem().cause.contains(words), qPrintable(result.problem().cause));
    }

    void reordersKeysOnlyWhenThereIsNoDoubt() {
        const Wiring wiring = *presetNamed(u"breadboard"_s);
        QMap<Key, KeyContact> seen;
        for (int place = 0; place < kKeyCount; ++place) {
            if (place == 12)
                QVERIFY(withKeysReordered(wiring, seen));
            if (place == 5)
                QVERIFY(!withKeysReordered(wiring, seen));
            // The ribbon is the wrong way round.
            seen[kKeyLayout[place / 4][place % 4]] = {rowRole(3 - place % 4), columnRole(3 - place / 4)};
        }
        QVERIFY(withKeysReordered(wiring, seen) ==
                *withSettings(wiring,
                              {u"row1=2,row2=5,row3=4,row4=3,column1=9,column2=8,column3=7,column4=6"_s}));
        seen[Key::One] = seen[Key::Two];
        QVERIFY(!withKeysReordered(wiring, seen));
    }

    void readsVersion1() {
        // A wiring's slot, and an application's slot that holds only a trailer.
        const QByteArray slot = *readFile(test::sourcePath(u"tests/fixtures/board-wiring-v1.bin"_s), 4096);
        QByteArray flash =
            MemoryFlash().snapshot().replace(storage::map::kApplication.offset, 320, slot.last(320));
        QVERIFY(storage::wiringIn(asSpan(flash)) == *presetNamed(u"v1"_s));
        flash.replace(storage::map::kWirings[0].offset, 281, slot.first(281));
        QVERIFY(storage::wiringIn(asSpan(flash)) ==
                *withSettings(*presetNamed(u"v0"_s), {u"rotation=180,buzzer=10"_s}));

        // A damaged one gives no pins, rather than those of another board.
        flash[storage::bodyOffset(storage::map::kWirings[0]) + 18] = 11;
        QVERIFY(!storage::wiringIn(asSpan(flash)));
    }

    void aPowerCutLeavesTheOldWiringAndTheDriveReplacesIt() {
        const Wiring first = *presetNamed(u"v1"_s);
        const Wiring second = *presetNamed(u"v0"_s);
        MemoryFlash flash(flashed(first));
        QVERIFY(storeWiring(flash, second));
        cutEachOperationOf(
            flash.snapshot(), [&](MemoryFlash& cut) { storeWiring(cut, *presetNamed(u"breadboard"_s)); },
            [&](MemoryFlash& cut) { QVERIFY(storage::wiringIn(cut.bytes()) == second); });
        QVERIFY(storage::wiringIn(asSpan(flashed(first, flash.snapshot()))) == first);
    }

    void expandsTheBuiltInPackWheneverItsSlotIsWrong() {
        std::vector<std::uint8_t> buffer(limits::kImageBytes);
        const auto check = [&](MemoryFlash& flash) {
            QVERIFY(std::ranges::equal(builtinPackIn(flash, buffer), builtinImage()));
        };
        MemoryFlash flash(flashed(*presetNamed(u"v1"_s)));
        check(flash);
        QCOMPARE(flash.operations, 0);
        flash.content[storage::bodyOffset(storage::map::kBuiltinPack) + 1000] ^= 1;
        cutEachOperationOf(
            flash.snapshot(), [&](MemoryFlash& cut) { builtinPackIn(cut, buffer); }, check);
    }
};

QTEST_GUILESS_MAIN(WiringTest)
#include "wiring_test.moc"
