// The one way to write a file, directly and through the commands.

#include "support/canvas_image.h"
#include "support/files.h"
#include "tests/support/program.h"
#include "tests/support/wine.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QtConcurrentRun>

#include <filesystem>

using namespace brick;

class FilesTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const QString& path) { return readFile(path, 1 << 20).valueOr({}); }
    QString at(const char* name) const { return folder_->filePath(name); }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }

    void linksStillLeadToTheFile() {
        SKIP_UNDER_WINE("symbolic links");
        QVERIFY(QFile::link(at("file"), at("soft")));
        QVERIFY(isSameFile(at("file"), at("soft")));
        QVERIFY(writeFile(at("soft"), "a long first text"));
        std::filesystem::create_hard_link(qPrintable(at("file")), qPrintable(at("hard")));
        QVERIFY(writeFile(at("soft"), "second"));
        QVERIFY(QFileInfo(at("soft")).isSymLink());
        QCOMPARE(bytesOf(at("hard")), "second");
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files).size(), 3);
    }

    void pipeIsWrittenToAndStaysAPipe() {
        SKIP_UNDER_WINE("pipes among files");
        QCOMPARE(QProcess::execute("mkfifo", {at("pipe")}), 0);
        const QFuture<QByteArray> read = QtConcurrent::run(bytesOf, at("pipe"));
        QCOMPARE(test::runProgram({"new", at("pipe")}).status, 0);
        QVERIFY(read.result().contains("brickphone-pack"));
        QVERIFY(!QFileInfo(at("pipe")).isFile());
    }

    void deviceThatIsFullIsAnError() {
        SKIP_UNDER_WINE("a full device");
        QCOMPARE(test::runProgram({"new", "/dev/full"}).status, 1);
    }

    void standardOutputHoldsTheFileAlone() {
        for (const char* name : {"-", "/dev/stdout"}) {
            const test::Outcome outcome = test::runProgram({"run", "--keys", "..", "--png", name});
            QVERIFY(outcome.output.startsWith("\x89PNG"));
            QCOMPARE(QImage::fromData(outcome.output).size(), QSize(84, 48));
            QCOMPARE(outcome.errors.count("score"), 2);
        }
    }

    void onlyAnUntouchedFrameIsReplacedUnasked() {
        const QStringList command{"run", "--keys", ".", "--png", at("art.png")};
        for (int run = 0; run < 2; ++run)
            QCOMPARE(test::runProgram(command).status, 0);
        QImage drawnOn(at("art.png"));
        drawnOn.setPixelColor(40, 2, Qt::black);
        for (const QImage& picture : {drawnOn, toImage(Canvas())}) {
            QVERIFY(writePng(at("art.png"), picture));
            const QByteArray before = bytesOf(at("art.png"));
            QCOMPARE(test::runProgram(command).status, 1);
            QCOMPARE(bytesOf(at("art.png")), before);
        }
        QCOMPARE(test::runProgram(command + QStringList{"--force"}).status, 0);
    }

    void twoOutputsCannotShareAFile() {
        // Each system has its own way to give a file a second name.
        QVERIFY(kIsWindows || QFile::link(at("x"), at("X")));
        QCOMPARE(test::runProgram({"run", "--keys", ".", "--png", at("x"), "--record", at("X")}).status, 2);
        QVERIFY(!QFile::exists(at("x")));
    }

    void textThatIsNotUtf8IsNamed() {
        QCOMPARE(*decodeText("\xef\xbb\xbf"
                             "a\xc3\xb1o"),
                 "año");
        QCOMPARE(decodeText("one\na\xf1o").problem().place, "line 2");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
