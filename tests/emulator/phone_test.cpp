#include "emulator/emulator.h"
#include "emulator/input/key_repeat_filter.h"
#include "emulator/phone/phone_widget.h"
#include "emulator/plugins.h"
#include "support/literals.h"
#include "support/memory_store.h"
#include "tests/emulator/samples.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>
#include <QtConcurrentRun>

using namespace brick;
using namespace brick::emulator;
using namespace std::chrono_literals;

namespace {

/// Has an event every 7 ms, and counts its time.
struct Metronome final : App {
    void handle(KeyEvent /*event*/) override {}
    Millis untilNextEvent() const override { return untilNextBeat(time, 7ms); }
    void advance(Millis elapsed) override { time += elapsed; }
    void draw(Canvas& /*canvas*/) const override {}
    void suspend() override { ++suspensions; }

    Millis time{};
    int suspensions = 0;
};

/// Waits a long while for its one event, so that no wake-up can count as a stall.
struct Sleeper final : App {
    void handle(KeyEvent /*event*/) override {}
    Millis untilNextEvent() const override { return 1h - time; }
    void advance(Millis elapsed) override { time += elapsed; }
    void draw(Canvas& /*canvas*/) const override {}

    Millis time{};
};

/// Writes down the key events that are not repeats.
struct KeyLogger final : QWidget {
    void keyPressEvent(QKeyEvent* event) override { log += event->isAutoRepeat() ? u""_s : u"+"_s; }
    void keyReleaseEvent(QKeyEvent* event) override { log += event->isAutoRepeat() ? u""_s : u"-"_s; }

    QString log;
};

} // namespace

class PhoneTest : public QObject {
    Q_OBJECT

    Preferences preferences_;
    test::ScriptedSource source_;
    std::unique_ptr<PhoneWidget> phone_;

    void sendKey(QEvent::Type type, int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {},
                 bool isRepeat = false) {
        // The tests give X11's codes.
        const quint32 nativeCode = scanCode == 0 ? 0 : scanCode - 8 + kScanCodeOffset;
        QKeyEvent event(type, key, modifiers, nativeCode, 0, 0, {}, isRepeat);
        QCoreApplication::sendEvent(phone_.get(), &event);
    }

    QPoint placeOf(Key key) {
        for (const KeyCap& cap : phone_->parts().keys)
            for (const KeyCap::Contact& contact : cap.contacts)
                if (contact.key == key)
                    return phone_->parts().toPixels.map(contact.centre).toPoint();
        return {};
    }

private slots:
    void init() {
        preferences_.change([](Options& options) { options = {.isMuted = true}; });
        phone_ = std::make_unique<PhoneWidget>(preferences_);
        phone_->setSource(&source_);
        phone_->setView(View::Phone);
        phone_->resize(400, 700);
        phone_->show();
        QVERIFY(QTest::qWaitForWindowActive(phone_.get()));
        phone_->setFocus();
        source_.takeLog();
    }

    void cleanup() { phone_.reset(); }

    void keyboard_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<int>("modifiers");
        QTest::addColumn<QString>("log");
        const auto row = [](const char* name, int key, int scanCode, const char* log, int modifiers = 0) {
            QTest::newRow(name) << key << scanCode << modifiers << QString::fromLatin1(log);
        };
        row("arrow", Qt::Key_Left, 113, "+4 -4");
        row("W", Qt::Key_W, 25, "+2 -2");
        row("French Z, where W is", Qt::Key_Z, 25, "+2 -2");
        row("French W, where Z is", Qt::Key_W, 52, "");
        row("Russian, where D is", 0x412, 40, "+6 -6");
        row("French digit row", Qt::Key_Eacute, 11, "+2 -2");
        row("star above 8", Qt::Key_Asterisk, 17, "+* -*", Qt::ShiftModifier);
        row("top of the number pad", Qt::Key_8, 80, "+2 -2", Qt::KeypadModifier);
        row("the same without Num Lock", Qt::Key_Up, 80, "+2 -2", Qt::KeypadModifier);
        row("corner of the number pad", Qt::Key_End, 87, "+7 -7", Qt::KeypadModifier);
        row("Enter", Qt::Key_Return, 36, "+navi -navi");
        row("the number pad's Enter", Qt::Key_Enter, 104, "+navi -navi", Qt::KeypadModifier);
        row("Esc", Qt::Key_Escape, 9, "+c -c");
        row("Backspace", Qt::Key_Backspace, 22, "+c -c");
        row("Space", Qt::Key_Space, 65, "pause");
        row("a shortcut", Qt::Key_S, 39, "", Qt::ControlModifier);
    }

    void keyboard() {
        QFETCH(int, key);
        QFETCH(int, scanCode);
        QFETCH(int, modifiers);
        const auto held = Qt::KeyboardModifiers::fromInt(modifiers);
        sendKey(QEvent::KeyPress, key, scanCode, held);
        sendKey(QEvent::KeyRelease, key, scanCode, held, true);
        sendKey(QEvent::KeyPress, key, scanCode, held, true);
        // The modifiers are let go first.
        sendKey(QEvent::KeyRelease, key, scanCode);
        QTEST(source_.takeLog(), "log");
    }

    void unmarkedRepeatsDoNotReachTheParent() {
        KeyLogger page;
        QWidget child(&page);
        bool isDown = true;
        const KeyRepeatFilter filter(&child, [&](quint32 /*scanCode*/) { return isDown; });
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_J, {}, 44, 0, 0);
            event.setTimestamp(time);
            QCoreApplication::sendEvent(&child, &event);
        };
        send(QEvent::KeyPress, 1);
        for (const quint64 time : {600, 640}) {
            send(QEvent::KeyRelease, time);
            send(QEvent::KeyPress, time);
        }
        QCOMPARE(page.log, u"+");

        // The player let go and pressed again before the release was handled.
        send(QEvent::KeyRelease, 650);
        send(QEvent::KeyPress, 651);
        QCOMPARE(page.log, u"+-+");
        isDown = false;
        send(QEvent::KeyRelease, 700);
        QCOMPARE(page.log, u"+-+-");
    }

    void paintsWhileLongJobsTakeEveryCore() {
        QSemaphore started;
        QSemaphore painted;
        QList<QFuture<bool>> jobs;
        for (int core = 0; core < QThread::idealThreadCount(); ++core)
            jobs += QtConcurrent::run([&] {
                started.release();
                return painted.tryAcquire(1, 30'000);
            });
        started.acquire(int(jobs.size()));
        phone_->resize(900, 1600);
        QTest::keyPress(phone_.get(), Qt::Key_Return);
        phone_->grab();
        painted.release(int(jobs.size()));
        QCOMPARE(std::ranges::count(jobs, true, [](const auto& job) { return job.result(); }), jobs.size());
    }

    void missingPluginIsNamedOnce() {
        const QSignalSpy notices(&Plugins::instance(), &Plugins::notice);
        for (int attempt = 0; attempt < 2; ++attempt)
            QVERIFY(Plugins::function<void()>(u"brickphone_smell"_s, "create", u"No smell."_s) == nullptr);
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0][0].toString().contains(
            QRegularExpression(u"/libbrickphone_smell[.](so|dll) is missing"_s)));
    }

    void keyIsDownWhileAnythingHoldsIt() {
        QTest::keyPress(phone_.get(), Qt::Key_Up);
        QTest::keyClick(phone_.get(), Qt::Key_W);
        QVERIFY(source_.takeLog().endsWith(u"+2"));
        QTest::keyRelease(phone_.get(), Qt::Key_Up);
        QCOMPARE(source_.takeLog(), u"-2");
    }

    void losingFocusReleasesAndPauses() {
        QTest::keyPress(phone_.get(), Qt::Key_Down);
        QLineEdit other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!phone_->hasFocus());
        QCOMPARE(source_.takeLog(), u"+8 -8 suspend");
    }

    void everyKeyPressesVisiblyUnderTheMouse() {
        const QImage calm = phone_->grab().toImage();
        for (int index = 0; index < kKeyCount; ++index) {
            const QPoint place = placeOf(Key(index));
            const QRect near(place - QPoint(8, 8), QSize(16, 16));
            QTest::mousePress(phone_.get(), Qt::LeftButton, {}, place);
            QVERIFY(phone_->grab(near).toImage() != calm.copy(near));
            QTest::mouseRelease(phone_.get(), Qt::LeftButton, {}, {1, 1});
            QCOMPARE(source_.takeLog(), u"+%1 -%1"_s.arg(toQString(nameOf(Key(index)))));
        }
        QCOMPARE(phone_->grab().toImage(), calm);
    }

    void touchPadTakesTwoFingers() {
        phone_->setPresentation({.view = View::Screen, .showsPad = true});
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint up = placeOf(Key::Two);
        const QPoint right = placeOf(Key::Six);
        QTest::touchEvent(phone_.get(), screen.get()).press(0, up);
        QTest::touchEvent(phone_.get(), screen.get()).stationary(0).press(1, right);
        QTest::touchEvent(phone_.get(), screen.get()).release(0, up).stationary(1);
        QTest::touchEvent(phone_.get(), screen.get()).release(1, right);
        QCOMPARE(source_.takeLog(), u"+2 +6 -2 -6");

        QTest::touchEvent(phone_.get(), screen.get()).press(0, {100, 100});
        QTest::touchEvent(phone_.get(), screen.get()).move(0, {110, 140});
        QTest::touchEvent(phone_.get(), screen.get()).release(0, {110, 140});
        QCOMPARE(source_.takeLog(), u"+8 -8");
    }

    void swipeFollowsTheLongerAxisPastTheDeadZone() {
        const QPoint start = phone_->dots().center();
        QTest::mousePress(phone_.get(), Qt::LeftButton, {}, start);
        QTest::mouseMove(phone_.get(), start + QPoint(-23, 20));
        QCOMPARE(source_.takeLog(), u"");
        QTest::mouseMove(phone_.get(), start + QPoint(-24, 20));
        QTest::mouseMove(phone_.get(), start + QPoint(-60, 20));
        QTest::mouseRelease(phone_.get(), Qt::LeftButton, {}, start + QPoint(-62, -10));
        QCOMPARE(source_.takeLog(), u"+4 -4 +2 -2");
    }

    void shakesUnlessMotionIsReduced() {
        const QRect still = phone_->dots();
        emit source_.vibrated(100ms);
        QCOMPARE_NE(phone_->dots(), still);
        QTRY_COMPARE(phone_->dots(), still);
        preferences_.change([](Options& options) { options.lcd.reducesMotion = true; });
        emit source_.vibrated(100ms);
        QCOMPARE(phone_->dots(), still);
    }

    void sourceKnowsWhatIsLeftOfItsTone() {
        emit source_.tonePlayed({69, 60s});
        QTRY_VERIFY(source_.remainingTone().length < 60s);
        QCOMPARE(source_.remainingTone().pitch, 69);
        emit source_.tonePlayed({69, 1ms});
        QTRY_COMPARE(source_.remainingTone().pitch, kRest);
    }

    void outlivesItsSource() {
        auto passing = std::make_unique<test::ScriptedSource>();
        phone_->setSource(passing.get());
        QTest::keyPress(phone_.get(), Qt::Key_Up);
        passing.reset();
        QTest::keyRelease(phone_.get(), Qt::Key_Up);
        QCOMPARE(phone_->source(), nullptr);
    }

    void runnerLosesNoFractionsOfTime() {
        MemoryStore store;
        Sleeper app;
        Runner runner(store);
        QElapsedTimer outer;
        outer.start();
        runner.setApp(&app);
        QElapsedTimer inner;
        inner.start();
        for (int round = 0; round < 300; ++round) {
            QThread::usleep(300);
            runner.apply([] {});
        }
        const qint64 least = inner.elapsed();
        runner.apply([] {});
        QCOMPARE_GE(app.time.count(), least);
        QCOMPARE_LE(app.time.count(), outer.elapsed());
    }

    void runnerFreezesStepsAndNeverPlaysThroughAStall() {
        MemoryStore store;
        Metronome app;
        Runner runner(store);
        runner.setSpeed(0);
        runner.setApp(&app);
        QTest::qWait(30);
        runner.step();
        QCOMPARE(app.time, 7ms);

        runner.setSpeed(1);
        QThread::msleep(Machine::kLongestStall.count() + 50);
        runner.apply([] {});
        QCOMPARE(app.time, 14ms);
        QCOMPARE(app.suspensions, 1);
        QTRY_VERIFY(app.time > 70ms);
    }

    void spacePausesAndGoesOn() {
        MemoryStore store;
        Emulator emulator(store, {}, snake::Page::NewGame);
        phone_->setSource(&emulator);
        QTest::keyClick(phone_.get(), Qt::Key_Space);
        QCOMPARE(emulator.snake().page(), snake::Page::MainMenu);
        QTest::keyClick(phone_.get(), Qt::Key_Space);
        QCOMPARE(emulator.snake().page(), snake::Page::Play);
        const Canvas resumed = emulator.frame();
        QTRY_VERIFY(emulator.frame() != resumed);
    }
};

QTEST_MAIN(PhoneTest)
#include "phone_test.moc"
