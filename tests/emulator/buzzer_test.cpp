#include "emulator/buzzer/buzzer.h"
#include "emulator/look/synthesiser.h"
#include "tests/emulator/sound_server.h"
#include "tests/support/wine.h"

#include <QTest>

#include <complex>
#include <numbers>

using namespace brick;
using namespace brick::emulator;
using namespace std::chrono_literals;
using test::peakOf;

namespace {

constexpr int kRate = test::SoundServer::kSampleRate;
constexpr Pitch kA4 = 69;
constexpr Pitch kE7 = 100;

std::vector<std::int16_t> renderFor(Synthesiser& synthesiser, Millis length) {
    std::vector<std::int16_t> samples(length.count() * kRate / 1000);
    synthesiser.render(samples);
    return samples;
}

double strengthAt(std::span<const std::int16_t> samples, double hertz) {
    const std::complex turn = std::polar(1.0, 2 * std::numbers::pi * hertz / kRate);
    std::complex<double> sum;
    for (const double sample : samples)
        sum = sum * turn + sample;
    return std::abs(sum);
}

/// The harmonic of `hertz` that the buzzer's resonance makes loudest.
double loudestHarmonicOf(double hertz) {
    return hertz * std::max(1.0, std::round(5411 / hertz));
}

} // namespace

class BuzzerTest : public QObject {
    Q_OBJECT

private slots:
    void everyNoteIsAudibleAndInTune() {
        for (Pitch pitch = kLowestPitch; pitch <= kHighestPitch; ++pitch) {
            Synthesiser synthesiser(kRate);
            synthesiser.setVolume(5);
            synthesiser.play({pitch, 150ms});
            const auto samples = renderFor(synthesiser, 150ms);
            QVERIFY2(peakOf(samples) > 0.035, qPrintable(QString::number(pitch)));

            const double hertz = loudestHarmonicOf(440 * std::exp2((pitch - kA4) / 12.0));
            const double fiveCents = std::exp2(5.0 / 1200);
            const double onPitch = strengthAt(samples, hertz);
            QVERIFY(onPitch > 2 * strengthAt(samples, hertz * fiveCents));
            QVERIFY(onPitch > 2 * strengthAt(samples, hertz / fiveCents));
        }
    }

    void blipSurvivesAndStopsByItself() {
        Synthesiser synthesiser(kRate);
        synthesiser.setVolume(5);
        synthesiser.play({kE7, 8ms});
        QVERIFY(peakOf(renderFor(synthesiser, 8ms)) > 0.2);
        QVERIFY(!synthesiser.isPlaying());
        renderFor(synthesiser, 6ms);
        QVERIFY(peakOf(renderFor(synthesiser, 50ms)) < 0.001);
    }

    void eachStepOfVolumeIsLouder() {
        double before = -1;
        for (int volume = 0; volume <= kMaxVolume; ++volume) {
            Synthesiser synthesiser(kRate);
            synthesiser.setVolume(volume);
            synthesiser.play({kA4, 20ms});
            const double peak = peakOf(renderFor(synthesiser, 20ms));
            QVERIFY(peak > before);
            QCOMPARE(peak == 0, volume == 0);
            before = peak;
        }
    }

    void earlyNoteWaitsButInterruptionDoesNot() {
        Synthesiser synthesiser(kRate);
        synthesiser.play({kA4, 16ms});
        renderFor(synthesiser, 12ms);
        synthesiser.play({kE7, 16ms});
        renderFor(synthesiser, 19ms);
        QVERIFY(synthesiser.isPlaying());

        synthesiser = Synthesiser(kRate);
        synthesiser.play({kA4, 1s});
        synthesiser.play({});
        QCOMPARE(peakOf(renderFor(synthesiser, 20ms)), 0);
    }

    void playsThroughServerThatVanishesAndReturns() {
        SKIP_UNDER_WINE("a PulseAudio server");
        test::SoundServer server;
        QVERIFY(server.start());
        Buzzer buzzer;
        // This first tone is asked for before the device is open.
        buzzer.play({kA4, 60s});
        QVERIFY(QTest::qWaitFor([&] { return peakOf(server.take()) > 0.03; }, 30'000));
        buzzer.stop();
        QTRY_VERIFY((QTest::qWait(300), peakOf(server.take()) == 0));

        std::vector<std::int16_t> heard;
        const auto playUntilHeard = [&] {
            heard.clear();
            return QTest::qWaitFor(
                [&] {
                    buzzer.play({kE7, 100ms});
                    QTest::qWait(200);
                    heard = server.take();
                    return peakOf(heard) > 0.1;
                },
                30'000);
        };
        QVERIFY(playUntilHeard());
        heard.erase(heard.begin(), std::ranges::find_if(heard, [](int sample) { return sample > 1000; }));
        heard.resize(kRate / 100);
        QVERIFY(strengthAt(heard, 2 * 2637) > 4 * strengthAt(heard, 2 * 2794));

        buzzer.setMuted(true);
        QTRY_VERIFY((QTest::qWait(300), peakOf(server.take()) == 0));
        buzzer.play({kE7, 100ms});
        QTest::qWait(200);
        QCOMPARE(peakOf(server.take()), 0);
        buzzer.setMuted(false);

        buzzer.play({kA4, 5s});
        QTest::qWait(100);
        server.kill();
        buzzer.play({kA4, 100ms});
        QVERIFY(server.start());
        server.take();
        QVERIFY(playUntilHeard());

        // This time it dies in a silence, and stays away while several tones look for it.
        QTest::qWait(1000);
        server.kill();
        for (int tone = 0; tone < 8; ++tone) {
            buzzer.play({kA4, 100ms});
            QTest::qWait(500);
        }
        QVERIFY(server.start());
        server.take();
        QVERIFY(playUntilHeard());

        // A server that hangs takes no samples, and holds nothing up.
        server.hang();
        buzzer.play({kA4, 100ms});
        QTest::qWait(1000);
        server.kill();
        QVERIFY(server.start());
        server.take();
        QVERIFY(playUntilHeard());
    }
};

QTEST_GUILESS_MAIN(BuzzerTest)
#include "buzzer_test.moc"
