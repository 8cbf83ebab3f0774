#include "core/engine/bytes.h"
#include "core/engine/crc32.h"
#include "core/engine/keys.h"
#include "core/engine/painter.h"
#include "core/engine/tune_player.h"
#include "core/pack/builtin.h"
#include "tests/support/golden.h"
#include "tests/support/property.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace brick;
using namespace std::chrono_literals;
using test::anyFrom;

class EngineTest : public QObject {
    Q_OBJECT

    static int inkIn(const Canvas& canvas) {
        int count = 0;
        for (const std::uint8_t byte : canvas.bytes)
            count += std::popcount(byte);
        return count;
    }

    static Canvas drawn(const std::function<void(const Painter&)>& draw) {
        Canvas canvas;
        draw(Painter(canvas));
        return canvas;
    }

    static bool covers(const Canvas& outer, const Canvas& inner) {
        return std::ranges::equal(outer.bytes, inner.bytes, [](int a, int b) { return (a & b) == b; });
    }

    static Point anyPoint() { return {anyFrom(-20, 100), anyFrom(-20, 70)}; }

    const PackView pack_ = openBuiltinPack();
    const Font& menuFont_ = pack_.font(SpriteRole::MenuFont);

private slots:
    void canvasIsInThePanelsByteOrder() {
        Canvas canvas;
        canvas.set({5, 11}, true);
        QCOMPARE(canvas.bytes[5 + 84], 1 << 3);
        QCOMPARE(inkIn(canvas), 1);
    }

    void eachShadeAddsOneDotToTheLast() {
        Canvas last;
        for (int shade = 0; shade <= kInk; ++shade) {
            const Canvas tile = drawn([&](const Painter& painter) {
                painter.fill({3, 5, 8, 8}, Shade(shade));
            });
            QCOMPARE(inkIn(tile), shade);
            QVERIFY(covers(tile, last));
            last = tile;
        }
    }

    void gradientRunsBetweenItsEnds() {
        const Brush brush({10, 0}, kPaper, {74, 0}, kInk);
        QCOMPARE(brush.shadeAt({0, 9}), 0);
        QCOMPARE(brush.shadeAt({26, 9}), 16);
        QCOMPARE(brush.shadeAt({83, 9}), 64);
    }

    void solidFillTouchesExactlyItsBoxWithinTheClip() {
        QVERIFY(test::holds([] {
            const Rect box = Rect::spanning(anyPoint(), anyPoint());
            const Rect clip = Rect::spanning(anyPoint(), anyPoint());
            const Canvas canvas = drawn([&](const Painter& painter) { painter.clipped(clip).fill(box); });
            Canvas expected;
            for (int y = 0; y < Canvas::kHeight; ++y)
                for (int x = 0; x < Canvas::kWidth; ++x)
                    expected.set({x, y}, box.contains({x, y}) && clip.contains({x, y}));
            RC_ASSERT(canvas == expected);
        }));
    }

    void lineHasNoGaps() {
        QVERIFY(test::holds([] {
            const Point from = anyPoint();
            const Point to = anyPoint();
            std::vector<Point> dots;
            traceLine(from, to, [&](Rect run) { dots.push_back({run.x, run.y}); });
            RC_ASSERT(dots.front() == from && dots.back() == to);
            RC_ASSERT(int(dots.size()) == std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) + 1);
        }));
    }

    void ovalTouchesItsBoxAndIsSymmetric() {
        QVERIFY(test::holds([] {
            const Rect box{2, 3, anyFrom(1, 60), anyFrom(1, 40)};
            const Canvas outline = drawn([&](const Painter& painter) { painter.oval(box, Style::Outlined); });
            const Canvas filled = drawn([&](const Painter& painter) { painter.oval(box, Style::Filled); });
            RC_ASSERT(covers(filled, outline));
            RC_ASSERT(covers(drawn([&](const Painter& painter) { painter.fill(box); }), filled));
            RC_ASSERT(outline.isInk({box.x, box.y + box.height / 2}) &&
                      outline.isInk({box.x + box.width / 2, box.y}));
            bool isSymmetric = true;
            for (int y = 0; y < box.height; ++y)
                for (int x = 0; x < box.width; ++x)
                    isSymmetric &= outline.isInk({box.x + x, box.y + y}) ==
                                   outline.isInk({box.right() - x, box.bottom() - y});
            RC_ASSERT(isSymmetric);
        }));
    }

    void filledTriangleCoversItsOutline() {
        QVERIFY(test::holds([] {
            const std::array corners{anyPoint(), anyPoint(), anyPoint()};
            RC_ASSERT(
                covers(drawn([&](const Painter& painter) { painter.triangle(corners, Style::Filled); }),
                       drawn([&](const Painter& painter) { painter.triangle(corners, Style::Outlined); })));
        }));
    }

    void spriteIsDrawnDotForDotAnywhere() {
        QVERIFY(test::holds([] {
            Sprite sprite{nullptr, std::uint8_t(anyFrom(0, 1) == 0 ? 4 : anyFrom(1, 20)),
                          std::uint8_t(anyFrom(1, 14)), 1, anyFrom(0, 3) == 0};
            std::mt19937 random(anyFrom(0, 9999));
            std::vector<Pixel> pixels(sprite.width * sprite.height);
            for (Pixel& pixel : pixels)
                pixel = sprite.isGrey ? Pixel(random() % 10)
                                      : std::array{Pixel::Paper, Pixel::Ink, Pixel::Clear}[random() % 3];
            std::vector<std::uint8_t> bytes(sprite.frameSize());
            sprite.encode(pixels, bytes.data());
            sprite.data = bytes.data();

            const Transform transform = anyFrom(0, 2) > 0 ? Transform()
                                                          : Transform{anyFrom(0, 1) == 1, anyFrom(0, 1) == 1,
                                                                      std::uint8_t(anyFrom(0, 3))};
            const Point at{anyFrom(-10, 84), anyFrom(-10, 48)};
            const Rect clip = anyFrom(0, 1) == 0 ? Canvas::kBounds : Rect::spanning(anyPoint(), anyPoint());
            Canvas canvas = drawn([](const Painter& painter) { painter.fill(Canvas::kBounds, Shade(29)); });
            Canvas expected = canvas;
            Painter(canvas).clipped(clip).sprite(sprite, 0, at, transform);
            for (int index = 0; index < int(pixels.size()); ++index) {
                const Point dot = at + transform.map({index % sprite.width, index / sprite.width},
                                                     sprite.width, sprite.height);
                if (pixels[index] != Pixel::Clear && clip.contains(dot) && Canvas::kBounds.contains(dot))
                    expected.set(dot, isDitheredInk(shadeOf(pixels[index]), dot));
            }
            RC_ASSERT(canvas == expected);
        }));
    }

    void quarterTurnIsClockwise() {
        QVERIFY(Transform{.quarterTurns = 1}.map({0, 0}, 3, 2) == (Point{1, 0}));
        QVERIFY(Transform{.quarterTurns = 3}.map({0, 0}, 3, 2) == (Point{0, 2}));
        QVERIFY(Transform{.flipX = true}.map({0, 1}, 3, 2) == (Point{2, 1}));
    }

    void textWrapsAtSpacesNewlinesAndInsideLongWords() {
        const auto lines = [this](std::string_view text, int width) {
            QStringList found;
            while (!text.empty())
                found += QString::fromStdString(std::string(menuFont_.takeLine(text, width)));
            return found;
        };
        QCOMPARE(lines("aa bb cc", menuFont_.measure("aa bb")), (QStringList{"aa bb", "cc"}));
        QCOMPARE(lines("aa\nbb", 84), (QStringList{"aa", "bb"}));
        QCOMPARE(lines("ñññññ", menuFont_.measure("ññ")), (QStringList{"ññ", "ññ", "ñ"}));
        QCOMPARE(lines("ab", 1), (QStringList{"a", "b"}));
    }

    void unknownOrBrokenCharactersShowAsQuestionMarks() {
        const auto text = [this](std::string_view words) {
            return drawn([&](const Painter& painter) { painter.text(menuFont_, words, {0, 0}); });
        };
        QVERIFY(text("a蛇b") == text("a?b"));
        QVERIFY(text("a\xe2") == text("a?"));
        QVERIFY(text("é") != text("?"));
    }

    void textAligns() {
        QVERIFY(test::matchesGolden(
            drawn([this](const Painter& painter) {
                painter.text(menuFont_, "Ágil ¿ñü?", {0, 0});
                painter.text(menuFont_, "Centre", {42, 10}, Align::Centre);
                painter.text(pack_.font(SpriteRole::LargeFont), "Élan 42", {83, 20}, Align::Right);
                painter.text(pack_.font(SpriteRole::DigitFont), "0123456789", {0, 42});
            }),
            "text"));
    }

    void everyPitchIsInTune() {
        for (int pitch = kLowestPitch; pitch <= kHighestPitch; ++pitch)
            QVERIFY(std::abs(millihertzOf(pitch) - 440'000 * std::exp2((pitch - 69) / 12.0)) < 1.5);
    }

    void effectInterruptsMusicWhichThenResumes() {
        const std::array<Note, 2> music{{{60, 100}, {62, 100}}};
        const std::array<Note, 1> effect{{{100, 8}}};
        const std::array tunes{Tune{music}, Tune{effect}};
        TunePlayer player;
        player.playMusic(0);
        QVERIFY(player.advance(0ms, tunes) == (Tone{60, 100ms}));
        QVERIFY(!player.advance(30ms, tunes));
        player.playEffect(1);
        QVERIFY(player.advance(0ms, tunes) == (Tone{100, 8ms}));
        QVERIFY(player.advance(8ms, tunes) == (Tone{60, 70ms}));
        QVERIFY(player.advance(70ms, tunes) == (Tone{62, 100ms}));
        QVERIFY(!player.advance(100ms, tunes));
        QVERIFY(player.untilNextTone() == kForever);
    }

    void repeatedNotesAreHeardApartAndLoop() {
        const std::array<Note, 2> notes{{{60, 100}, {60, 100}}};
        const std::array tunes{Tune{notes}};
        TunePlayer player;
        player.playMusic(0, TunePlayer::Repeat::Forever);
        QVERIFY(player.advance(0ms, tunes) == (Tone{60, 85ms}));
        QVERIFY(player.advance(85ms, tunes) == (Tone{kRest, 15ms}));
        QVERIFY(player.advance(15ms, tunes) == (Tone{60, 100ms}));
        QVERIFY(player.advance(100ms, tunes) == (Tone{60, 85ms}));
        player.stopMusic();
        QVERIFY(player.advance(0ms, tunes) == Tone());
    }

    void keypadReportsPressHoldAndRelease() {
        using Kind = KeyEvent::Kind;
        Keypad keypad;
        QVERIFY(keypad.set(Key::Five, true) == (KeyEvent{Key::Five, Kind::Pressed}));
        QVERIFY(!keypad.set(Key::Five, true));
        QVERIFY(!keypad.advance(Keypad::kHoldDelay - 1ms));
        QVERIFY(keypad.advance(1ms) == (KeyEvent{Key::Five, Kind::Held}));
        QVERIFY(keypad.advance(Keypad::kHoldPeriod) == (KeyEvent{Key::Five, Kind::Held}));
        QVERIFY(keypad.set(Key::Five, false) == (KeyEvent{Key::Five, Kind::Released}));
        QVERIFY(keypad.untilHeld() == kForever);
    }

    void crcIsZlibs() { QCOMPARE(crc32("123456789"), 0xcbf43926U); }

    void bytesAreLittleEndianAndBounded() {
        std::array<std::uint8_t, 3> buffer{};
        ByteWriter writer(buffer);
        writer(std::uint16_t(0x1234), true);
        QVERIFY(writer.isOk() && buffer == (std::array<std::uint8_t, 3>{0x34, 0x12, 1}));
        writer(true);
        QVERIFY(!writer.isOk());

        ByteReader reader(buffer);
        std::uint32_t tooLong = 1;
        reader(tooLong);
        QVERIFY(!reader.isOk() && tooLong == 0);
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "engine_test.moc"
