// What really reaches the screen. This runs at several scalings, and with OpenGL present, missing and broken.

#include "emulator/phone/phone_widget.h"
#include "tests/emulator/samples.h"

#include <QHBoxLayout>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>
#include <QTest>

using namespace brick;
using namespace brick::emulator;
using namespace brick::test;

namespace {

/// The largest difference in any channel of any pixel.
int differenceOf(const QImage& first, const QImage& second) {
    const QImage a = first.convertToFormat(QImage::Format_RGBX8888);
    const QImage b = second.convertToFormat(QImage::Format_RGBX8888);
    if (a.isNull() || a.size() != b.size())
        return 255;
    const uchar* const these = a.constBits();
    const uchar* const those = b.constBits();
    int largest = 0;
    for (qsizetype byte = 0, count = a.sizeInBytes(); byte < count; ++byte)
        if (these[byte] != those[byte])
            largest = std::max(largest, std::abs(these[byte] - those[byte]));
    return largest;
}

/// A phone at an odd place in a window, as in a dock.
struct ShownPhone {
    ShownPhone(LcdPainter painter, View view, QSize size) {
        auto* row = new QHBoxLayout(&window);
        row->setContentsMargins(7, 21, 3, 1);
        row->addWidget(phone);
        phone->setSilent(true);
        phone->setSource(&source);
        phone->setView(view);
        phone->setLcdPainter(painter);
        window.resize(size);
        window.show();
    }

    /// `area` is in the phone's device pixels.
    QImage onScreen(const QRect& area) {
        QImage all = window.screen()->grabWindow(window.winId()).toImage();
        all.setDevicePixelRatio(1);
        return all.copy(area.translated(phone->pos() * window.devicePixelRatioF()));
    }

    QImage dotsOnScreen() { return onScreen(phone->dots()); }

    QImage dotsExpected() {
        const auto panel = std::make_unique<LcdPanel>();
        panel->setLook(source.palette(), {});
        panel->setGeometry(toPixelSize(phone->parts().glass.size()), phone->parts().pitch);
        panel->showAtOnce(source.frame(), source.scene());
        return panel->image().copy(panel->dots());
    }

    Preferences preferences;
    ScriptedSource source;
    QWidget window;
    PhoneWidget* phone = new PhoneWidget(preferences);
};

} // namespace

class DisplayTest : public QObject {
    Q_OBJECT

private slots:
    void screenShowsThePictureDotForDot_data() {
        QTest::addColumn<int>("painter");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("raster") << int(LcdPainter::Raster) << 0;
        QTest::newRow("shader") << int(LcdPainter::Shader) << 3;
    }

    void screenShowsThePictureDotForDot() {
        QFETCH(int, painter);
        QFETCH(int, tolerance);
        ShownPhone shown(LcdPainter(painter), View::Screen, {451, 343});
        QVERIFY(QTest::qWaitForWindowExposed(&shown.window));
        if (LcdPainter(painter) == LcdPainter::Shader && qEnvironmentVariableIsSet("EXPECT_OPENGL"))
            QCOMPARE(shown.phone->usesShader(), qEnvironmentVariableIntValue("EXPECT_OPENGL") == 1);

        for (unsigned round = 0; const char* palette : {"Green", "Light", "Dark", "Circuit", "Rainbow"}) {
            // Few dots change, so that only parts are repainted.
            Canvas frame = noiseFrame(0);
            frame.bytes[100 + 61 * ++round] ^= 0xff;
            shown.source.publishLight(paletteNamed(palette));
            QTest::qWait(20);
            shown.source.publishFrame(frame, sampleScene());
            QTRY_VERIFY_WITH_TIMEOUT(differenceOf(shown.dotsOnScreen(), shown.dotsExpected()) <= tolerance,
                                     10'000);
            shown.window.resize(shown.window.size() + QSize(33, 29));
        }
    }

    void bodyIsAlikeUnderBothPainters() {
        QImage pictures[2];
        for (const LcdPainter painter : {LcdPainter::Shader, LcdPainter::Raster}) {
            ShownPhone shown(painter, View::Closeup, {403, 381});
            QVERIFY(QTest::qWaitForWindowExposed(&shown.window));
            if (painter == LcdPainter::Shader && !shown.phone->usesShader())
                QSKIP("There is no OpenGL.");
            QTRY_VERIFY(qGreen(shown.dotsOnScreen().pixel(50, 50)) > 140 &&
                        qBlue(shown.dotsOnScreen().pixel(50, 50)) < 150);
            // At a fractional scaling the outermost pixels are shared with the window.
            pictures[shown.phone->usesShader()] =
                shown.onScreen(QRect({}, shown.phone->parts().size).adjusted(1, 1, -1, -1));
        }
        QCOMPARE_LE(differenceOf(pictures[0], pictures[1]), 4);
    }

    void keyThatTheXServerRepeatsIsPressedOnce() {
        const QString xdotool = QStandardPaths::findExecutable(u"xdotool"_s);
        if (QGuiApplication::platformName() != u"xcb" || xdotool.isEmpty())
            QSKIP("This needs an X server and xdotool.");
        // Sees J, which the phone does not use.
        struct KeyCounter : QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                const auto* key = dynamic_cast<QKeyEvent*>(event);
                if (key == nullptr || key->key() != Qt::Key_J || key->type() == QEvent::ShortcutOverride)
                    return false;
                if (key->isAutoRepeat())
                    ++repeats;
                else if (key->type() == QEvent::KeyPress)
                    ++presses;
                else if (firstReleaseMs < 0)
                    firstReleaseMs = clock.elapsed();
                return false;
            }
            QElapsedTimer clock;
            int repeats = 0;
            int presses = 0;
            qint64 firstReleaseMs = -1;
        } unused;
        ShownPhone shown(LcdPainter::Raster, View::Screen, {300, 200});
        shown.window.installEventFilter(&unused);
        shown.window.activateWindow();
        shown.phone->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&shown.window));

        // QTest's waits sleep, which would hide the race between a release and its press.
        const auto hold = [&](const QString& key) {
            QProcess holder;
            QEventLoop loop;
            connect(&holder, &QProcess::finished, &loop, &QEventLoop::quit);
            holder.start(xdotool, {u"keydown"_s, key, u"sleep"_s, u"1.5"_s, u"keyup"_s, key});
            loop.exec();
        };
        hold(u"e"_s);
        QString log;
        QTRY_VERIFY((log += shown.source.takeLog()).endsWith(u"-#"));
        QCOMPARE(log.remove(u' '), u"+#-#");

        unused.clock.start();
        hold(u"j"_s);
        QTRY_VERIFY(unused.firstReleaseMs >= 0);
        QCOMPARE_GE(unused.firstReleaseMs, 1500);
        QCOMPARE(unused.presses, 1);
        QCOMPARE_GT(unused.repeats, 0);
    }
};

QTEST_MAIN(DisplayTest)
#include "display_test.moc"
