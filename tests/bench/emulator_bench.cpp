#include "emulator/emulator.h"
#include "emulator/phone/phone_widget.h"
#include "emulator/phone/skin.h"
#include "support/literals.h"
#include "support/memory_store.h"
#include "tests/bench/bench.h"
#include "tests/emulator/samples.h"
#include "tests/emulator/sound_server.h"

#include <QEventLoop>
#include <QPainter>
#include <QTest>

namespace brick::bench {
namespace {

using namespace emulator;
using namespace std::chrono_literals;

/// Unlike QTest::qWait, this sleeps only as the program does.
void runEventsFor(Millis length) {
    QEventLoop loop;
    QTimer::singleShot(length, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void measureLcd() {
    constexpr PixelSize kFullHd{1920, 1080};
    for (const char* name : {"Green", "Circuit"}) {
        LcdPanel panel;
        panel.setLook(test::paletteNamed(name), {});
        panel.setGeometry(kFullHd, DotGrid::pitchWithin(kFullHd, {}));
        QImage screen = panel.image();
        Canvas frame = test::noiseFrame(1);
        const double frameMs = medianMs(200, [&] {
            for (std::uint8_t& byte : frame.bytes)
                byte = ~byte;
            panel.showAtOnce(frame, test::sampleScene());
            panel.takeChanges();
            QPainter painter(&screen);
            panel.paint(painter);
        });
        report(u"Raster LCD, every dot changing, 1920x1080, %1"_s.arg(QLatin1String(name)), frameMs, u"ms"_s,
               atMost(4));
    }
    const PhoneLayout layout({780, 950}, 1, {View::Phone}, {});
    report(u"Whole phone's skin, on a resize"_s,
           medianMs(20, [&] { renderSkin(layout, Cover::Slate, Qt::gray); }), u"ms"_s);
}

/// BRICKPHONE_BENCH_SECONDS=600 gives the full ten minutes.
void measureTiming() {
    const std::chrono::seconds length(std::max(10, qEnvironmentVariableIntValue("BRICKPHONE_BENCH_SECONDS")));
    struct Stopwatch final : App {
        explicit Stopwatch(App& timed) : app(timed) {}
        void handle(KeyEvent event) override { app.handle(event); }
        Millis untilNextEvent() const override { return app.untilNextEvent(); }
        void draw(Canvas& canvas) const override { app.draw(canvas); }
        void advance(Millis elapsed) override {
            time += elapsed;
            app.advance(elapsed);
        }

        App& app;
        Millis time{};
    };

    MemoryStore store;
    Emulator emulator(store, {}, snake::Page::Demo);
    const Preferences preferences;
    PhoneWidget phone(preferences);
    phone.setSilent(true);
    phone.setSource(&emulator);
    phone.resize(1100, 1000);
    phone.show();
    runEventsFor(200ms);

    std::vector<double> errors;
    QObject::connect(&emulator, &Runner::woke,
                     [&](auto lateness) { errors.push_back(std::chrono::abs(lateness) / 1.0ms); });
    Stopwatch stopwatch(emulator.shell());
    QElapsedTimer wall;
    wall.start();
    emulator.setApp(&stopwatch);
    runEventsFor(length);
    emulator.apply([] {});
    report(u"Step timing, drift over %1 s"_s.arg(length.count()),
           double(std::abs(wall.elapsed() - stopwatch.time.count())), u"ms"_s, atMost(1));
    report(u"Step timing, jitter (95th centile)"_s, centile(errors, 0.95), u"ms"_s, atMost(2));
    emulator.setApp(nullptr);
}

double keyToSoundMs(PhoneWidget& phone, test::SoundServer& server, Millis pause) {
    std::vector<double> times;
    for (int round = 0; round < 11; ++round) {
        runEventsFor(pause);
        server.take();
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(&phone, Qt::Key_Down);
        while (test::peakOf(server.take()) < 0.02 && server.recording().waitForReadyRead(1000) &&
               !timer.hasExpired(1000)) {
        }
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    return centile(times, 0.5);
}

void measureBuzzer() {
    test::SoundServer server;
    if (!server.start())
        return skip(u"Key to sound"_s, u"PulseAudio is not installed"_s);
    MemoryStore store;
    Emulator emulator(store, {}, snake::Page::MainMenu);
    const Preferences preferences;
    PhoneWidget phone(preferences);
    phone.setSource(&emulator);
    phone.show();
    Buzzer::prepare();
    runEventsFor(1s);
    report(u"Key to sound through PulseAudio, soon after another"_s, keyToSoundMs(phone, server, 200ms),
           u"ms"_s, atMost(40));
    report(u"Key to sound through PulseAudio, after a silence"_s, keyToSoundMs(phone, server, 1s), u"ms"_s,
           atMost(40));

    const int before = Buzzer::dropouts();
    emit emulator.tonePlayed({81, 3s});
    for (QDeadlineTimer end(3s); !end.hasExpired(); runEventsFor(16ms))
        phone.resize(700 + int(end.remainingTime()) / 10, 900);
    report(u"Sound dropouts in 3 s of resizing"_s, Buzzer::dropouts() - before, {}, atMost(0));
}

// Sound is opened once in a process, so this name sorts ahead of the other benchmarks that show a phone.
const Benchmark kBuzzerBenchmark("buzzer", measureBuzzer);
const Benchmark kLcdBenchmark("lcd", measureLcd);
const Benchmark kTimingBenchmark("timing", measureTiming);

} // namespace
} // namespace brick::bench
