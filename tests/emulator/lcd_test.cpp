#include "emulator/emulator.h"
#include "emulator/lcd/lcd_widget.h"
#include "emulator/phone/phone_layout.h"
#include "support/memory_store.h"
#include "tests/emulator/samples.h"
#include "tests/support/property.h"

#include <QPainter>
#include <QSignalSpy>
#include <QTest>

using namespace brick;
using namespace brick::emulator;
using namespace brick::test;
using namespace std::chrono_literals;

namespace {

Argb inkOfCell(const LcdModel& model, int column) {
    return model.picture().ink[LcdPicture::cellOf({3 + 4 * column, 11})];
}

} // namespace

class LcdTest : public QObject {
    Q_OBJECT

private slots:
    void crystalDarkensIn60AndClearsIn125() {
        Response response;
        response.setTarget(fullFrame());
        response.advance(25, 1);
        response.advance(35, 1);
        QVERIFY(std::abs(response.level(0) - 0.632) < 0.001);
        response.advance(150, 1);
        QCOMPARE(response.level(0), 1);
        QVERIFY(response.moving().empty());

        response.setTarget({});
        response.advance(125, 1);
        QVERIFY(std::abs(response.level(0) - 0.368) < 0.001);
        response.advance(1, 0);
        QCOMPARE(response.level(0), 0);
    }

    void snakeHasOneHeadUnlessThePanelIsTrue() {
        // How dark, from 0 to 255, the darkest dot is that the snake has left, at some share of a step.
        const auto trail = [](const LcdOptions& options, float share) {
            MemoryStore store;
            Emulator emulator(store, {}, snake::Page::NewGame);
            emulator.setSpeed(0);
            LcdModel model;
            model.setLook(emulator.palette(), options);
            const snake::Game& game = emulator.snake().match().game;
            const auto stepMs = float(game.stepTime().count());
            for (int step = 1; step <= 4; ++step) {
                model.advance(stepMs);
                while (game.steps() < step)
                    emulator.step();
                model.show(emulator.frame(), {});
            }
            model.advance(share * stepMs);
            Argb darkest = 0;
            for (int y = 0; y < Canvas::kHeight; ++y)
                for (int x = 0; x < Canvas::kWidth; ++x)
                    if (!emulator.frame().isInk({x, y}))
                        darkest = std::max(darkest, model.picture().ink[LcdPicture::cellOf({x, y})] >> 24);
            return int(darkest);
        };
        QCOMPARE_GT(trail({}, 0.1F), 100);
        QCOMPARE_LT(trail({}, 0.5F), 32);
        QCOMPARE(trail({}, 1), 0);
        QCOMPARE_GT(trail({.ghosting = 100}, 1), 64);
    }

    void panelAnswersAtOnceAndThenSleeps() {
        LcdPanel panel;
        panel.setLook({}, {.ghosting = 100});
        panel.show(fullFrame());
        const Argb darkness = inkOfCell(panel.model(), 0) >> 24;
        QVERIFY(darkness > 40 && darkness < 100);
        QTRY_VERIFY(!panel.model().isMoving());
        QSignalSpy changes(&panel, &LcdPanel::changed);
        QVERIFY(!changes.wait(100));
    }

    void dotsAreEvenAndWithinTheWindowAtEverySize() {
        QVERIFY(holds([] {
            const qreal ratio = anyFrom(4, 8) / 4.0;
            const QSize size = QSize(anyFrom(180, 2000), anyFrom(150, 1200)) * ratio;
            const Presentation presentation{View(anyFrom(0, 2)), anyFrom(0, 1) == 1, anyFrom(0, 1) == 1, true,
                                            true};
            const LcdOptions options{.tallness = anyFrom(0, 200), .gaps = anyFrom(0, 200)};
            const PhoneLayout layout(size, ratio, presentation, options);
            const DotGrid grid(toPixelSize(layout.glass.size()), layout.pitch, {}, options);
            const QRect dots = QRect(grid.dots().x, grid.dots().y, grid.dots().width, grid.dots().height)
                                   .translated(layout.glass.topLeft());
            RC_ASSERT(QRect({}, size).contains(dots));
            RC_ASSERT(!dots.intersects(layout.hints));
            RC_ASSERT(!dots.intersects(layout.notices));
            if (layout.hasBody) {
                RC_ASSERT(layout.toPixels.map(layout.window()).contains(QRectF(dots)));
                // The glass is at most a millimetre and a half wider on each side, and two pixels for
                // rounding.
                const QSize spare = layout.glass.size() - dots.size();
                RC_ASSERT(std::max(spare.width(), spare.height()) <= 3 * layout.toPixels.m11() + 2);
            }

            for (const DotGrid::Axis* axis : {&grid.columns(), &grid.rows()}) {
                std::map<int, std::vector<int>> covers;
                for (const DotGrid::Band& band : *axis)
                    covers[band.cell].insert(covers[band.cell].end(), band.length, band.cover);
                const int count = axis == &grid.rows() ? Canvas::kHeight : Canvas::kWidth;
                for (int cell = 1; cell <= count; ++cell)
                    RC_ASSERT(covers[cell] == covers[1]);
                RC_ASSERT(covers[1].front() == 255);
            }
        }));
    }

    void closeViewsOpenLargeOnAnyScreen() {
        for (const QSize screen : {QSize(800, 600), QSize(1366, 700), QSize(1280, 960), QSize(1920, 1020)}) {
            for (const View view : {View::Closeup, View::Screen}) {
                const Presentation presentation{view, true};
                QCOMPARE_GE(
                    PhoneLayout(PhoneLayout::bestSize(presentation, screen), 1, presentation, {}).pitch.width,
                    8);
            }
        }
    }

    void everyViewFitsALaptopAndHasLargeDots() {
        for (const qreal ratio : {1.0, 1.25, 1.5}) {
            // Less a panel, a title bar and the menus.
            const QSize room = QSize(1366, 768) / ratio - QSize(8, 64) - QSize(0, 32) / ratio;
            for (const View view : {View::Phone, View::Closeup, View::Screen}) {
                const Presentation presentation{view, true};
                const QSize size = PhoneLayout::bestSize(presentation, room, ratio);
                QCOMPARE(size.boundedTo(room), size);
                const PixelSize pitch = PhoneLayout(size * ratio, ratio, presentation, {}).pitch;
                QCOMPARE_GE(pitch.width, view == View::Phone ? 2 : 8);
                QCOMPARE_GE(pitch.height, 3);
            }
        }
    }

    void repaintingChangesGivesTheWholePicture() {
        for (const char* name : {"Green", "Circuit"}) {
            const auto setUp = [name](LcdPanel& panel, const Canvas& frame) {
                panel.setLook(paletteNamed(name), {});
                panel.setGeometry({450, 310}, {5, 6});
                panel.showAtOnce(frame);
                panel.takeChanges();
            };
            Canvas frame = noiseFrame(1);
            LcdPanel patched;
            setUp(patched, frame);
            QImage screen = patched.image();

            std::mt19937 random(2);
            for (int round = 0; round < 40; ++round) {
                const Point dot{int(random() % Canvas::kWidth), int(random() % Canvas::kHeight)};
                frame.set(dot, !frame.isInk(dot));
                patched.showAtOnce(frame);
                const QRegion changed = patched.takeChanges();
                QCOMPARE_LE(changed.boundingRect().width(), 5 * 16);
                for (const QRect& rect : changed) {
                    QPainter painter(&screen);
                    painter.setClipRect(rect);
                    patched.paint(painter);
                }

                LcdPanel whole;
                setUp(whole, frame);
                QCOMPARE(screen, whole.image());
            }
            patched.showAtOnce(frame);
            QVERIFY(patched.takeChanges().isEmpty());
        }
    }

    void anyPartIsPaintedAsInTheWhole() {
        LcdPanel panel;
        panel.setLook(paletteNamed("Circuit"), {});
        panel.setGeometry({700, 500}, {8, 10});
        panel.showAtOnce(noiseFrame(4));
        const QPoint corner(7, 3);
        const QImage whole = panel.image();
        std::mt19937 random(5);
        for (int round = 0; round < 60; ++round) {
            const QRect part(int(random() % 700), int(random() % 500), 1 + int(random() % 90),
                             1 + int(random() % 90));
            QImage screen(800, 600, QImage::Format_RGB32);
            screen.fill(Qt::black);
            QPainter painter(&screen);
            painter.setClipRect(part.translated(corner));
            panel.paint(painter, corner);
            QCOMPARE(screen.copy(part.translated(corner)), whole.copy(part));
        }
    }

    void eachEffectCanBeTurnedOff() {
        const Palette green;
        const auto coloursWith = [&](const LcdOptions& options) {
            const QImage image = renderLcd(noiseFrame(3), green, 8, {}, options).copy(8, 10, 672, 480);
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return QSet<QRgb>(pixels, pixels + 672 * 480);
        };
        const LcdOptions flat{.gaps = 0, .shadow = 0, .backlight = 0};
        QCOMPARE(coloursWith(flat), QSet<QRgb>({toArgb(green.ink), toArgb(green.paper)}));
        for (const auto effect : {&LcdOptions::gaps, &LcdOptions::shadow, &LcdOptions::backlight}) {
            LcdOptions options = flat;
            options.*effect = 100;
            QCOMPARE_GT(coloursWith(options).size(), 2);
        }
        QCOMPARE(DotGrid::pitchOf(9, {}), (PixelSize{9, 11}));
        QCOMPARE(DotGrid::pitchOf(9, {.tallness = 0}), (PixelSize{9, 9}));
    }

    void cellsTakeTheirColoursAndKeepThemAsTheyFade() {
        const Palette dark = paletteNamed("Dark");
        LcdModel model;
        model.setLook(dark, {.ghosting = 100});
        model.show(fullFrame(), sampleScene());
        model.settle();
        QCOMPARE(inkOfCell(model, 0), toArgb(dark.accent));
        QCOMPARE(inkOfCell(model, 1), toArgb(dark.secondAccent));
        QCOMPARE(inkOfCell(model, 2), toArgb(dark.gradientStart));
        QCOMPARE(inkOfCell(model, 4), toArgb(dark.gradientEnd));

        model.show({}, {});
        model.advance(10);
        QCOMPARE(inkOfCell(model, 0) | kOpaque, toArgb(dark.accent));

        model.setLook({}, {});
        model.show(fullFrame(), sampleScene());
        model.settle();
        QCOMPARE(inkOfCell(model, 0), toArgb(Palette().ink));
    }

    void mealBurstsUnlessMotionIsReduced() {
        for (const bool reducesMotion : {false, true}) {
            LcdModel model;
            model.setLook(paletteNamed("Circuit"), {.reducesMotion = reducesMotion});
            const LcdPicture::Layer calm = model.picture().paper;
            Scene meal = sampleScene();
            meal.burstCell = 70;
            model.show({}, meal);
            model.advance(100);
            QCOMPARE(model.picture().paper == calm, reducesMotion);
            model.advance(Burst::kMilliseconds);
            QVERIFY(!model.isMoving());
            QVERIFY(model.picture().paper == calm);
        }
    }

    void inkLightsItsSurroundings() {
        LcdModel model;
        model.setLook(paletteNamed("Circuit"), {});
        const LcdPicture::Layer calm = model.picture().paper;
        Canvas frame;
        frame.set({40, 20}, true);
        model.show(frame, {});
        model.settle();
        const auto gainAt = [&](int x) {
            const int cell = LcdPicture::cellOf({x, 20});
            return qGreen(model.picture().paper[cell]) - qGreen(calm[cell]);
        };
        QVERIFY(gainAt(41) > gainAt(42) && gainAt(42) > 0);
        QCOMPARE(gainAt(50), 0);
    }

    void fluidMotionTakesAWholeStep() {
        LcdModel model;
        model.setLook({}, {.isFluid = true});
        model.show(fullFrame(), {.stepTime = 400ms});
        model.advance(100);
        QCOMPARE(inkOfCell(model, 0) >> 24, 255 / 4);
        model.advance(300);
        QVERIFY(!model.isMoving());
    }
};

QTEST_MAIN(LcdTest)
#include "lcd_test.moc"
