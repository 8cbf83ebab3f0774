// Text, brushes, several frames at once, frame times, and several notes at once, through the real editors.

#include "core/snake/board_painter.h"
#include "editor/sprite/frame_strip.h"
#include "editor/tune/piano_roll.h"
#include "editor/workspace/asset_commands.h"
#include "pack/compile_pack.h"
#include "pack/font_art.h"
#include "support/literals.h"
#include "tests/editor/desk.h"
#include "tests/editor/sketch.h"
#include "tests/support/test_phone.h"

#include <QCheckBox>
#include <QClipboard>
#include <QSpinBox>

using namespace brick;
using namespace brick::editor;
using namespace brick::test;

class ArtToolsTest : public QObject {
    Q_OBJECT

    static QString notes(const Desk& desk) {
        QList<PlacedNote> all = Roll::of(desk.document.chosen<Melody>().content.notes).notes;
        return all.isEmpty() ? QString() : u"%1: %2"_s.arg(all.first().start).arg(textOf(all));
    }

    static void addSprite(Desk& desk, const SpriteArt& sprite) {
        Pack next = desk.document.pack();
        const AssetId added = append(next, u"New"_s, sprite);
        QVERIFY(desk.document.apply(next, u"Add"_s, added));
        desk.workspace->setFocus();
        Desk::settle();
    }

    static void typeText(Desk& desk, const char* text) {
        for (const char symbol : std::string_view(text))
            QTest::keyClick(desk.window.windowHandle(), symbol);
    }

    static void clickFrame(Desk& desk, int frame, Qt::KeyboardModifiers modifiers = {}) {
        auto& strip = named<FrameStrip>(desk.window, "Frames");
        desk.mouse(QTest::MouseClick, *strip.viewport(), strip.visualItemRect(strip.item(frame)).center(),
                   Qt::LeftButton, modifiers);
    }

    static PianoRoll& addTune(Desk& desk) {
        addAsset(desk.document, AssetKind::Tune);
        desk.workspace->setFocus();
        Desk::settle();
        QGuiApplication::clipboard()->setText(
            u"\"C6 240\", \"D6 240\",\r\n \"rest 240\", \"E6 240\", \"F6 240\""_s);
        desk.keys({Qt::CTRL | Qt::Key_V, Qt::Key_Escape});
        return named<PianoRoll>(desk.window, "Piano roll");
    }

    static QPoint onRoll(const PianoRoll& roll, int tick, Pitch pitch) {
        return roll.rectOf({tick, 1, pitch}).topLeft() + QPoint(0, 5);
    }

    /// When the area changes, for a port that wakes only when the phone asks it to.
    static QList<int> changesOf(TestPhone& phone, Rect area, int untilMs) {
        const auto dots = [&] {
            QList<bool> ink;
            forEachPoint(area, [&](Point dot) { ink += phone.frame().isInk(dot); });
            return ink;
        };
        QList<int> times;
        QList<bool> last = dots();
        for (int time = 0; time < untilMs;) {
            const int wait = std::min(phone.machine.untilNextEvent().count(), untilMs - time);
            phone.wait(wait);
            time += wait;
            if (std::exchange(last, dots()) != dots())
                times += time;
        }
        return times;
    }

private slots:
    void theStockTitleIsRetitledInEightActions() {
        Desk desk(spriteFor(SpriteRole::Title));
        const SpriteArt before = desk.sprite();
        desk.keys({Qt::Key_A});
        desk.keys({Qt::Key_M});
        desk.stroke({{0, 0}, {83, 14}});
        desk.keys({Qt::Key_Delete});
        desk.keys({Qt::Key_T});
        desk.stroke({{20, 7}});
        typeText(desk, "Mad Adder");
        desk.keys({Qt::Key_Return});
        QCOMPARE(desk.document.history().count(), 2);

        const SpriteArt after = desk.sprite();
        const Rect ink = inkBounds(after.frames.first(), {0, 0, 84, 15});
        QVERIFY(std::abs(ink.x - (83 - ink.right())) <= 1 && std::abs(ink.y - (14 - ink.bottom())) <= 1);
        // The phone's own painter says how the words should look.
        Canvas words;
        const Font& large = desk.document.compiled().view().font(SpriteRole::LargeFont);
        Painter(words).text(large, "Mad Adder", {ink.x, ink.y - 2});
        QCOMPARE(after.frames.size(), 18);
        for (int frame = 0; frame < 18; ++frame)
            forEachPoint(Canvas::kBounds, [&](Point dot) {
                if (dot.y < 15)
                    QCOMPARE(after.frames[frame].at(dot), words.isInk(dot) ? Pixel::Ink : Pixel::Paper);
                else
                    QCOMPARE(after.frames[frame].at(dot), before.frames[frame].at(dot));
            });
    }

    void textIsMendedMovedSpreadAndTakenBack() {
        Desk desk;
        addSprite(desk, {.frames = {Picture(20, 16), Picture(20, 16)}});
        const auto inkOf = [&](int frame) {
            return inkBounds(desk.sprite().frames.at(frame), {0, 0, 20, 16});
        };
        desk.keys({Qt::Key_T});
        desk.stroke({{2, 8}});
        typeText(desk, "Ie");
        desk.keys({Qt::Key_Backspace, Qt::Key_Right});
        QCOMPARE(inkOf(0).x, 3);
        desk.stroke({{3, 8}, {9, 8}});
        QVERIFY(inkOf(0).x == 9 && inkOf(0).width < 5 && inkOf(1).isEmpty());
        clickFrame(desk, 1, Qt::ShiftModifier);
        QVERIFY(inkOf(1) == inkOf(0) && inkOf(1).x == 9);
        QCOMPARE(desk.document.history().count(), 2);
        desk.keys({Qt::Key_Escape});
        QVERIFY(inkOf(0).isEmpty() && inkOf(1).isEmpty());
        QCOMPARE(desk.document.history().count(), 1);
    }

    void theBrushIsRoundAndWidensShapes() {
        Desk desk;
        addSprite(desk, {.frames = {Picture(6, 4)}});
        desk.keys({Qt::Key_BracketRight, Qt::Key_BracketRight, Qt::Key_BracketRight});
        desk.stroke({{1, 1}});
        QCOMPARE(sketchOf(desk.sprite()), u"-##---/####--/####--/-##---"_s);
        desk.keys({Qt::Key_Delete, Qt::Key_BracketLeft, Qt::Key_BracketLeft, Qt::Key_L});
        desk.stroke({{0, 1}, {3, 1}});
        QCOMPARE(sketchOf(desk.sprite()), u"------/#####-/#####-/------"_s);
    }

    void everyEditGoesToTheChosenFramesAsOneStep() {
        Desk desk;
        SpriteArt sprite{.frames = QList<Picture>(3, Picture(4, 1))};
        sprite.frames[2].set({2, 0}, Pixel::Paper);
        addSprite(desk, sprite);
        clickFrame(desk, 2, Qt::ControlModifier);
        int steps = desk.document.history().count();
        const auto check = [&](const char* wanted) {
            QCOMPARE(sketchOf(desk.sprite()), QLatin1String(wanted));
            QCOMPARE(desk.document.history().count(), ++steps);
        };
        desk.stroke({{0, 0}});
        check("#--- ---- #-.-");
        desk.keys({Qt::Key_G, Qt::Key_7});
        desk.stroke({{3, 0}});
        check("#444 ---- #-.4");
        desk.keys({Qt::SHIFT | Qt::Key_H});
        check("444# ---- 4.-#");
        desk.keys({Qt::Key_M});
        desk.stroke({{0, 0}, {1, 0}});
        desk.stroke({{0, 0}, {2, 0}, {1, 0}});
        check("-44# ---- -4.#");
        QGuiApplication::clipboard()->setText(u"11"_s);
        desk.keys({Qt::CTRL | Qt::Key_V});
        check("-11# ---- -11#");
        desk.keys({Qt::CTRL | Qt::Key_Z});
        QCOMPARE(sketchOf(desk.sprite()), u"-44# ---- -4.#"_s);
    }

    void timesStayWithTheirFrames() {
        Desk desk;
        addSprite(desk, {.frames = {Picture(1, 1, Pixel::Ink), Picture(1, 1, Pixel::Paper), Picture(1, 1)}});
        clickFrame(desk, 1, Qt::ShiftModifier);
        desk.type(named<QSpinBox>(desk.window, "Frame time"), "40");
        QCOMPARE(desk.sprite().frameTimes, (QList{40, 40, 300}));
        desk.keys({Qt::CTRL | Qt::Key_Period, Qt::Key_D});
        QCOMPARE(sketchOf(desk.sprite()), u"- # . # ."_s);
        desk.keys({Qt::SHIFT | Qt::Key_D, Qt::Key_N});
        QCOMPARE(desk.sprite().frameTimes, (QList{300, 40, 40, 40}));
        desk.click(named<QCheckBox>(desk.window, "timed"));
        QVERIFY(desk.sprite().frameTimes.isEmpty());
    }

    void greysShowAsThePhoneDithersThem() {
        Desk desk;
        addSprite(desk, {.frames = {Picture(6, 6, Pixel(3))}});
        Canvas screen;
        Painter(screen).sprite(
            desk.document.compiled().view().spriteAsset(desk.document.current().index).art.sprite, 0,
            {39, 21});
        const auto colourOf = [&](const QImage& shot, Point dot) {
            return shot.pixel(desk.grid().rectOf({dot.x, dot.y, 1, 1}).topLeft() + QPoint(6, 6));
        };
        const Colour ink = desk.document.chosenPalette().ink;
        const QImage shot = desk.grid().grab().toImage();
        forEachPoint({0, 0, 6, 6}, [&](Point dot) {
            QCOMPARE(colourOf(shot, dot) == qRgb(ink.red, ink.green, ink.blue),
                     screen.isInk(dot + Point{39, 21}));
        });
        desk.keys({Qt::SHIFT | Qt::Key_G});
        const QImage flat = desk.grid().grab().toImage();
        QCOMPARE(colourOf(flat, {2, 2}), colourOf(flat, {3, 2}));
    }

    void thePhonePlaysEachFrameForItsTime() {
        const Picture ink(4, 4, Pixel::Ink);
        const Picture paper(4, 4, Pixel::Paper);
        Pack pack{
            .sprites = {
                {u"Title"_s,
                 {.role = SpriteRole::Title, .frames = {ink, paper, ink}, .frameTimes = {30, 3000, 50}}},
                {u"Food"_s, {.role = SpriteRole::Food, .frames = {ink, paper}, .frameTimes = {20, 15}}}}};
        const CompiledPack snakePack = *compilePack(pack);
        TestPhone phone(snake::Page::Title, {}, snakePack.view());
        QCOMPARE(changesOf(phone, {40, 22, 4, 4}, 3079), (QList{30, 3030}));
        QVERIFY(phone.page() == snake::Page::Title);
        phone.wait(1);
        QVERIFY(phone.page() != snake::Page::Title);

        phone.shell.open(snake::Page::NewGame);
        const Point food = snake::originOf(*phone.game().food());
        QCOMPARE(changesOf(phone, {food.x, food.y, 4, 4}, 100), (QList{20, 35, 55, 70, 90}));

        pack.scripts = {{u"main"_s,
                         {u"function draw() screen.sprite('Title', 0, 0)\n"
                          "local frame, length = screen.sprite_frame('Title', 3080 + 3030)\n"
                          "screen.dot(frame + 10, length - 3080) end"_s,
                          60}}};
        const CompiledPack gamePack = *compilePack(pack);
        TestPhone game(snake::Page::NewGame, {}, gamePack.view());
        QCOMPARE(changesOf(game, {0, 0, 4, 4}, 200), (QList{1, 35}));
        QVERIFY(game.frame().isInk({13, 0}));
    }

    void notesAreSelectedAndMovedByMouse() {
        Desk desk;
        PianoRoll& roll = addTune(desk);
        const QWidget& view = *roll.viewport();
        const auto click = [&](int tick, Pitch pitch, Qt::KeyboardModifiers modifiers) {
            desk.mouse(QTest::MouseClick, view, onRoll(roll, tick, pitch), Qt::LeftButton, modifiers);
        };
        click(120, 84, {});
        click(840, 88, Qt::ShiftModifier);
        click(360, 86, Qt::ControlModifier);
        QCOMPARE(roll.notes().selection(), (QList{0, 2}));
        // It passes over the other notes, which come back.
        desk.drag(view, {onRoll(roll, 120, 84), onRoll(roll, 360, 84), onRoll(roll, 600, 85)});
        QCOMPARE(notes(desk), u"240: D6 240, C#6 240, rest 240, F6 240, F6 240"_s);
        desk.keys({Qt::CTRL | Qt::Key_Z, Qt::Key_M});
        desk.drag(view, {onRoll(roll, 600, 90), onRoll(roll, 1100, 87)});
        QCOMPARE(roll.notes().selection(), (QList{2, 3}));
        desk.keys({Qt::Key_Delete});
        QCOMPARE(notes(desk), u"0: C6 240, D6 240"_s);
    }

    void notesAreCopiedCutAndPastedByKeys() {
        Desk desk;
        addTune(desk);
        desk.keys({Qt::Key_Home, Qt::CTRL | Qt::SHIFT | Qt::Key_Right, Qt::CTRL | Qt::Key_C,
                   Qt::CTRL | Qt::Key_V, Qt::Key_Up});
        QCOMPARE(QGuiApplication::clipboard()->text(), u"C6 240, D6 240"_s);
        const QString pasted = u"0: C6 240, D6 240, C#6 240, D#6 240, E6 240, F6 240"_s;
        QCOMPARE(notes(desk), pasted);
        desk.keys({Qt::CTRL | Qt::Key_Right, Qt::CTRL | Qt::Key_Right, Qt::CTRL | Qt::Key_Left,
                   Qt::CTRL | Qt::Key_Left});
        QCOMPARE(notes(desk), pasted);
        desk.keys({Qt::Key_End, Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_V, Qt::SHIFT | Qt::Key_End,
                   Qt::SHIFT | Qt::Key_Left});
        QCOMPARE(
            notes(desk),
            u"0: F6 120, rest 120, C6 120, rest 120, D6 120, rest 120, C#6 120, rest 120, D#6 120, rest 120, E6 120"_s);
        desk.keys({Qt::CTRL | Qt::Key_A, Qt::Key_Delete});
        QCOMPARE(notes(desk), QString());
    }
};

QTEST_MAIN(ArtToolsTest)
#include "art_tools_test.moc"
