// Each run of the monkey is a process of its own, `monkey_test --replay SEED ACTIONS`, which prints what it
// does. The same build then does just the same again. MONKEY_SEED and MONKEY_ACTIONS choose the test's run.

#include "core/engine/crc32.h"
#include "device/simulator.h"
#include "editor/document/document.h"
#include "emulator/plugins.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/release/monkey.h"
#include "tests/release/simulated_time.h"
#include "tests/support/paths.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QLoggingCategory>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace brick;

/// Stands in for the browser.
class IgnoredLinks : public QObject {
    Q_OBJECT

public:
    IgnoredLinks() {
        for (const char* scheme : {"file", "http", "https"})
            QDesktopServices::setUrlHandler(scheme, this, "open");
    }
    ~IgnoredLinks() override {
        for (const char* scheme : {"file", "http", "https"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

public slots:
    void open(const QUrl& /*link*/) {}
};

namespace {

constexpr QLatin1String kReplay("--replay");
/// A simulated board runs by the real clock, so with one the seed fixes only the monkey's choices.
constexpr QLatin1String kWithBoards("--with-boards");

/// One of each kind of file that a user might open or drop. The folder's name is the same in every run, since
/// the window shows it.
void enterFolderOfFiles(const QString& run) {
    QDir folder(test::buildPath("tests/monkey/" + run + "/mis documentos é"));
    if (!folder.removeRecursively() || !folder.mkpath(".") || !QDir::setCurrent(folder.path()))
        fail({.cause = "this folder cannot be made", .file = folder.path()});
    for (const char* source :
         {"examples/games", "examples/packs", "tests/fixtures", "tests/fixtures/formats"})
        for (const QFileInfo& file : QDir(test::sourcePath(source)).entryInfoList(QDir::Files))
            orFail(writeFile(file.fileName(), orFail(readFile(file.filePath(), 1 << 20))));
    orFail(writeFile("junk.brick", "{\"format\": \"brickphone-pack\", \xff"));
}

void checkThatItOpens(const Pack& pack) {
    const QByteArray text = writePack(pack);
    const ReadPack read = orFail(readPack(text));
    if (!read.damage.isEmpty())
        fail(read.damage.first());
    if (writePack(read.pack) != text)
        fail({"the pack does not open as it was saved"});
}

/// Visits every place, in rounds, until it has acted often enough.
void runMonkey(bool hasBoards, quint32 seed, int actions) {
    app::Services services(snake::Page::MainMenu);
    // The sound's thread would report a missing plug-in at no set moment.
    emulator::Plugins::instance().disconnect();
    app::MainWindow window(services, {});
    window.show();

    editor::Document& document = services.document();
    test::Monkey monkey(window, seed, [&] {
        return QString::asprintf("frame %08x, edit %3d:", crc32(services.emulator().frame().bytes),
                                 document.history().index());
    });
    QList<test::Place> places =
        hasBoards ? test::placesWithBoardsIn(window) : test::placesIn(window, services);
    do {
        for (qsizetype left = places.size(); left > 0; --left, actions -= test::Monkey::kActionsInVisit) {
            places.swapItemsAt(left - 1, monkey.below(left));
            const test::Place& place = places[left - 1];
            // Chance may lead it away at once, but not three times.
            if (monkey.visit(place) == 0 && monkey.visit(place) == 0 && monkey.visit(place) == 0)
                fail({"the monkey did not reach " + place.name});
            checkThatItOpens(document.pack());
        }
    } while (actions > 0);
}

int runAlone(int argc, char** argv) {
    const bool hasBoards = QLatin1String(argv[1]) == kWithBoards;
    const quint32 seed = QByteArray(argv[2]).toUInt();
    const QString run = QString::number(seed) + (hasBoards ? "-with-boards" : "");
    if (!hasBoards) {
        new test::SimulatedTime(seed);
        // Without a temporary folder the window can start no simulator.
        for (const char* name : {"TMPDIR", "TMP"})
            qputenv(name, QFile::encodeName(test::buildPath("tests/monkey/no such folder")));
    }
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Drags that leave the window, and what the offscreen platform lacks, would fill the log.
    QLoggingCategory::setFilterRules("default.warning=false");
    const int actions = QByteArray(argv[3]).toInt();
    const QApplication application(argc, argv);
    const IgnoredLinks links;
    test::InstantAnimations animations;
    try {
        enterFolderOfFiles(run);
        runMonkey(hasBoards, seed, actions);
    } catch (const Failure& failure) {
        qCritical("%s", qUtf8Printable(failure.problem.toString()));
        return 1;
    }
    return 0;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    static QString seed() { return qEnvironmentVariable("MONKEY_SEED", "1"); }

    /// Gives the lines of its log. If it fails, so does the test.
    QStringList run(QLatin1String mode, const QString& actions) {
        constexpr int kLongestSilenceMs = 120'000;
        const QStringList arguments{mode, seed(), actions};
        howToReplay_ = u"The seed is %1. To run it again: %2 %3"_s.arg(
            seed(), QDir::toNativeSeparators(QCoreApplication::applicationFilePath()), arguments.join(u' '));
        // Now, in case the test is killed for taking too long.
        qInfo("%s", qUtf8Printable(howToReplay_));
        QProcess monkey;
        monkey.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        monkey.start(QCoreApplication::applicationFilePath(), arguments);
        while (monkey.waitForReadyRead(kLongestSilenceMs)) {
        }
        const bool hangs = monkey.state() != QProcess::NotRunning && !monkey.waitForFinished();
        QStringList log = QString::fromUtf8(monkey.readAll()).trimmed().split(u'\n');
        if (hangs || monkey.exitStatus() != QProcess::NormalExit || monkey.exitCode() != 0)
            QTest::qFail(qUtf8Printable(u"The monkey %1 after this:\n%2\n%3"_s.arg(
                             hangs ? u"hung"_s : u"failed"_s,
                             log.last(std::min<qsizetype>(log.size(), 5)).join(u'\n'), howToReplay_)),
                         __FILE__, __LINE__);
        return log;
    }

    QString howToReplay_;
    QStringList firstLog_;

private slots:
    void windowSurvivesEverywhereAndItsPackStillOpens() {
        firstLog_ = run(kReplay, qEnvironmentVariable("MONKEY_ACTIONS", "1"));
        if (QTest::currentTestFailed())
            return;
        // It must also have got the phone to move and the pack to change.
        QSet<QString> frames;
        int edits = 0;
        for (qsizetype line = 1; line < firstLog_.size(); ++line) {
            const auto editOf = [this](qsizetype index) {
                return firstLog_[index].section(u':', 0, 0).right(3);
            };
            frames += firstLog_[line].section(u',', 0, 0);
            edits += editOf(line) != editOf(line - 1) ? 1 : 0;
        }
        QVERIFY2(frames.size() > 20 && edits > 20, qUtf8Printable(howToReplay_));
    }

    void seedRepeatsTheRun() {
        if (firstLog_.isEmpty())
            firstLog_ = run(kReplay, "1");
        // The first round of a longer run is the same too.
        const QStringList again = run(kReplay, "1");
        QVERIFY(again.size() > 1000);
        for (qsizetype line = 0; line < again.size(); ++line)
            QVERIFY2(again[line].trimmed() == firstLog_.value(line).trimmed(),
                     qUtf8Printable(u"Line %1 was\n%2\nand then\n%3\n%4"_s.arg(
                         QString::number(line + 1), firstLog_.value(line), again[line], howToReplay_)));
    }

    void windowSurvivesWithBoardsConnected() {
        if (simulatorPath("handheld/simulator/main.js").isEmpty() ||
            simulatorPath("cube/simulate-cube").isEmpty() || QStandardPaths::findExecutable("node").isEmpty())
            QSKIP("This build cannot simulate both boards.");
        run(kWithBoards, QString::number(qEnvironmentVariableIntValue("MONKEY_ACTIONS") / 20));
    }
};

int main(int argc, char** argv) {
    if (argc == 4 && (QLatin1String(argv[1]) == kReplay || QLatin1String(argv[1]) == kWithBoards))
        return runAlone(argc, argv);
    const QCoreApplication application(argc, argv);
    MonkeyTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "monkey_test.moc"
