#include "app/window/main_window.h"

#include <QTest>

#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
// AddressSanitizer has a heap of its own, and GCC ships no header for this.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

using namespace brick;
using namespace std::chrono_literals;

class SoakTest : public QObject {
    Q_OBJECT

    /// Plays `length` of the phone's time as fast as the window paints it. Gives the games begun.
    static int play(emulator::Emulator& phone, Millis length) {
        int games = 0;
        while (length > 0ms) {
            const int steps = phone.snake().match().game.steps();
            length -= phone.app()->untilNextEvent();
            phone.step();
            games += phone.snake().match().game.steps() < steps ? 1 : 0;
            QCoreApplication::processEvents();
        }
        return games;
    }

    static qint64 heapInUse() {
#ifdef __SANITIZE_ADDRESS__
        return qint64(__sanitizer_get_current_allocated_bytes());
#else
        return qint64(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
    }

private slots:
    void anHourOfDemoGrowsNoMemory() {
        app::Services services(snake::Page::Demo);
        app::MainWindow window(services, {});
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        services.emulator().setSpeed(0);
        // Caches fill, and what waits for the first paint is built.
        QTest::qWait(1500);
        play(services.emulator(), 5min);

        const qint64 before = heapInUse();
        QVERIFY(play(services.emulator(), 1h) > 5);
        // An hour is 25,000 frames, so a leak of the smallest block a frame would be 800 KB.
        QCOMPARE_LT(heapInUse() - before, 100'000);
    }
};

QTEST_MAIN(SoakTest)
#include "soak_test.moc"
