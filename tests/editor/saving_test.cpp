// Saving, recovery and the file watch, through the questions that a user sees.

#include "editor/files/pack_files.h"
#include "editor/workspace/asset_commands.h"
#include "pack/pack_writer.h"
#include "support/background_job.h"
#include "support/file_lock.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/system.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;
using namespace brick::editor;

namespace {

struct Editor {
    explicit Editor(const QString& recoveryFolder) : files(document, window, recoveryFolder) {}

    Document document;
    QWidget window;
    PackFiles files;
};

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString path_;
    QString recovery_;
    QTimer answering_;
    /// The button to press, and what to do just before.
    QString answer_;
    std::function<void()> beforeAnswering_;
    QStringList questions_;

    Pack onDisk() const { return readPackFile(path_)->pack; }

    void changeOutside(const QString& author) const {
        Pack pack = onDisk();
        pack.author = author;
        QVERIFY(writeFile(path_, writePack(pack)));
    }

    void leaveUnsavedEdit() const {
        Editor editor(recovery_);
        QVERIFY(editor.files.open(path_));
        addAsset(editor.document, AssetKind::Maze);
    }

    void answerQuestion() {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr)
            return;
        questions_ += box->text();
        if (beforeAnswering_)
            std::exchange(beforeAnswering_, {})();
        for (QAbstractButton* button : box->buttons())
            if (button->text().remove(u'&') == answer_)
                return button->click();
        box->reject();
    }

private slots:
    void initTestCase() {
        connect(&answering_, &QTimer::timeout, this, &SavingTest::answerQuestion);
        answering_.start(10);
    }

    void init() {
        folder_.emplace();
        path_ = folder_->filePath(u"art/packs/my.brick"_s);
        recovery_ = folder_->filePath(u"recovery"_s);
        QVERIFY(writeFileAndFolders(path_, writePack(Document().pack())));
        answer_.clear();
        questions_.clear();
    }

    void aRecoveredEditAsksOnlyIfTheContentChanged_data() {
        QTest::addColumn<QString>("author");
        QTest::addColumn<bool>("hasBase");
        QTest::addColumn<bool>("asks");
        const QString same = Document().pack().author;
        QTest::newRow("rewritten the same") << same << true << false;
        QTest::newRow("changed") << u"Another"_s << true << true;
        QTest::newRow("left by a version that kept no hash") << u"Another"_s << false << true;
    }
    void aRecoveredEditAsksOnlyIfTheContentChanged() {
        QFETCH(QString, author);
        QFETCH(bool, hasBase);
        QFETCH(bool, asks);
        leaveUnsavedEdit();
        if (!hasBase)
            QVERIFY(QDir(recovery_).remove(QDir(recovery_).entryList({u"*.base"_s}).value(0)));
        changeOutside(author);

        Editor editor(recovery_);
        QVERIFY(editor.files.recover(editor.files.orphans().at(0)));
        QCOMPARE(editor.document.pack().mazes.size(), Document().pack().mazes.size() + 1);
        QCOMPARE(editor.files.save(), !asks);
        QCOMPARE(questions_.size(), int(asks));
        QCOMPARE(onDisk().author, author);
        answer_ = u"Save over it"_s;
        QVERIFY(editor.files.save() && onDisk() == editor.document.pack());
    }

    void agreeingToOneChangeDoesNotLoseTheNext() {
        Editor editor(recovery_);
        QVERIFY(editor.files.open(path_));
        changeOutside(u"First"_s);
        answer_ = u"Save over it"_s;
        beforeAnswering_ = [this] { changeOutside(u"Second"_s); };
        addAsset(editor.document, AssetKind::Maze);
        QVERIFY(!editor.files.save());
        QCOMPARE(onDisk().author, u"Second"_s);
    }

    void aSaveWaitsForAnotherWriterAndSeesItsChange() {
        Document document;
        QVERIFY(document.open(path_));
        QSemaphore isLocked;
        QFuture<void> other = QtConcurrent::run([&] {
            const FileLock lock(path_);
            isLocked.release();
            QThread::msleep(100);
            changeOutside(u"Another"_s);
        });
        isLocked.acquire();
        const bool isSaved = bool(document.save(path_));
        other.waitForFinished();
        QVERIFY(!isSaved);
        QCOMPARE(onDisk().author, u"Another"_s);
    }

    void theWatchOutlastsAnAbsence_data() {
        QTest::addColumn<QString>("moved");
        QTest::addColumn<bool>("isDeleted");
        QTest::newRow("the file is moved") << u"art/packs/my.brick"_s << false;
        QTest::newRow("a folder above is moved") << u"art"_s << false;
        // Windows keeps a folder for as long as it is watched.
        if (!kIsWindows)
            QTest::newRow("the folders are deleted") << u"art"_s << true;
    }
    void theWatchOutlastsAnAbsence() {
        QFETCH(QString, moved);
        QFETCH(bool, isDeleted);
        Editor editor(recovery_);
        QVERIFY(editor.files.open(path_));
        QDir top(folder_->path());
        QVERIFY(isDeleted ? QDir(top.filePath(moved)).removeRecursively() : top.rename(moved, u"away"_s));
        QTRY_VERIFY(editor.document.isModified());
        QVERIFY(isDeleted ? bool(writeFileAndFolders(path_, writePack(editor.document.pack())))
                          : top.rename(u"away"_s, moved));
        QTRY_VERIFY(!editor.document.isModified());
        changeOutside(u"Another"_s);
        QTRY_COMPARE(editor.document.pack().author, u"Another"_s);
        QCOMPARE(questions_, QStringList());
    }

    void longJobsHoldUpNeitherRecoveryNorTheirCanceller() {
        // More jobs than the global pool has threads on a small machine, and all deaf to cancelling.
        constexpr int kJobs = 4;
        const auto started = std::make_shared<QSemaphore>();
        const auto mayEnd = std::make_shared<QSemaphore>();
        const QSemaphoreReleaser releaser(*mayEnd, kJobs);
        BackgroundJob<int> job([](int) { QFAIL("a cancelled job was heard from"); });
        for (int count = 0; count < kJobs; ++count) {
            job.start([=](QPromise<int>& promise) {
                promise.addResult(1);
                started->release();
                mayEnd->acquire();
            });
            QVERIFY(started->tryAcquire(1, 30'000));
        }
        job.cancel();

        Editor editor(recovery_);
        addAsset(editor.document, AssetKind::Maze);
        QTRY_COMPARE_WITH_TIMEOUT(QDir(recovery_).entryList({u"*.brick"_s}).size(), 1, 30'000);
    }

    void theRecoveryCopyCanBeWrittenAtOnce() {
        Editor editor(recovery_);
        addAsset(editor.document, AssetKind::Maze);
        editor.files.saveRecoveryNow();
        const auto copy = readPackFile(QDir(recovery_).entryInfoList({u"*.brick"_s}).value(0).filePath());
        QVERIFY(copy && copy->pack == editor.document.pack());
    }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
