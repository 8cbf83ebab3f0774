#include "emulator/preferences.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QJsonArray>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;
using namespace brick::emulator;

namespace {

void mute(Options& options) {
    options.isMuted = true;
}

} // namespace

class PreferencesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString path_;

    Options stored() const {
        Preferences preferences;
        preferences.load(path_);
        return preferences.options();
    }

    QByteArray textOf(const Options& wanted) const {
        Preferences preferences;
        preferences.load(path_);
        preferences.change([&](Options& options) { options = wanted; });
        preferences.saveIfChanged();
        return *readFile(path_, 100'000);
    }

private slots:
    void init() { path_ = folder_.emplace().filePath(u"config/window.json"_s); }

    void twoCopiesKeepEachOthersChanges() {
        const auto firstEdit = [](Options& options) {
            options.isMuted = true;
            options.keyboard.remove(u"W"_s);
            options.sections[u"theme"] = u"dark"_s;
        };
        const auto secondEdit = [](Options& options) {
            options.lcd.gaps = 20;
            options.keyboard[u"I"_s] = controlOf(Key::Two);
            options.sections[u"geometry"] = u"wide"_s;
        };
        Preferences first;
        Preferences second;
        first.load(path_);
        second.load(path_);
        first.change(firstEdit);
        first.saveIfChanged();
        second.change(secondEdit);
        second.saveIfChanged();
        Options both;
        firstEdit(both);
        secondEdit(both);
        QCOMPARE(stored(), both);

        // A change that was saved is not made again.
        second.change([](Options& options) { options.lcd.shadow = 5; });
        textOf({});
        second.saveIfChanged();
        QCOMPARE(stored(), (Options{.lcd = {.shadow = 5}}));
    }

    void cutFileKeepsAllThatIsWhole() {
        Options wanted{.cover = Cover::Red, .lcd = {.gaps = 150}, .isMuted = true};
        wanted.keyboard[u"I"_s] = controlOf(Key::Two);
        wanted.sections = {{u"recent"_s, QJsonArray{u"a"_s, u"b"_s}}, {u"theme"_s, u"dark"_s}};
        const QByteArray text = textOf(wanted);
        const auto cutAfter = [&](QByteArrayView end) {
            return writeFile(path_, text.left(text.indexOf(end) + end.size())) ? stored() : Options();
        };
        QCOMPARE(cutAfter("\"vers"), wanted);
        QCOMPARE(stored(), wanted);
        QVERIFY(QFile::exists(path_ + u".damaged"_s));
        QCOMPARE(cutAfter("\"gaps\": 15"), Options{.cover = Cover::Red});
        QCOMPARE(cutAfter("\"da").sections.keys(), QStringList{u"recent"_s});
        const Bindings keyboard = cutAfter("\"Left").keyboard;
        QCOMPARE(keyboard.value(u"I"_s), controlOf(Key::Two));
        QCOMPARE(keyboard.value(u"Space"_s), Control::Pause);
    }

    void damagedBindingCostsNoOther() {
        Options wanted{.isMuted = true};
        wanted.keyboard[u"I"_s] = controlOf(Key::Two);
        const QByteArray text = textOf(wanted);
        wanted.keyboard.remove(u"W"_s);
        for (const char* damage : {"\"W\": \"jump\"", "\"W\" 2\""}) {
            QVERIFY(writeFile(path_, QByteArray(text).replace("\"W\": \"2\"", damage).replace("\n", "\r\n")));
            QCOMPARE(stored(), wanted);
        }
    }

    void chosenGhostingIsKeptAndTheOldDefaultIsNot() {
        const auto ghostingIn = [this](const QByteArray& members) {
            return writeFileAndFolders(path_, "{\"version\": 1, " + members + '}') ? stored().lcd.ghosting
                                                                                   : -1;
        };
        QCOMPARE(ghostingIn(R"("ghosting": 100, "gaps": 100)"), LcdOptions().ghosting);
        QCOMPARE(ghostingIn(R"("ghosting": 150, "gaps": 100)"), 150);
        QCOMPARE(ghostingIn(R"("ghosting": 100, "gaps": 60)"), 100);
        textOf({.lcd = {.ghosting = 100}});
        QCOMPARE(stored().lcd.ghosting, 100);
    }

    void hotKeysAreKeptAndOneWrongCostsNoOther() {
        Options wanted;
        wanted.hotKeys[int(HotKey::Rewind)] = QStringList{u"Ctrl+R"_s, u"U"_s};
        wanted.hotKeys[int(HotKey::Freeze)].clear();
        wanted.hotButtons[int(HotKey::Screenshot)] += u"y"_s;
        QByteArray text = textOf(wanted);
        QCOMPARE(stored(), wanted);
        QVERIFY(writeFile(path_, text.replace("\"F6\"", "6")));
        QCOMPARE(stored(), wanted);
        QVERIFY(QFile::exists(path_ + u".damaged"_s));
    }

    void newerOrUnreadableFileIsLeftAlone() {
        for (const QByteArray& text : {QByteArray("{\"version\": 2}"), QByteArray(2 << 20, ' ')}) {
            QVERIFY(writeFileAndFolders(path_, text));
            Preferences preferences;
            const QSignalSpy notices(&preferences, &Preferences::notice);
            preferences.load(path_);
            preferences.change(mute);
            preferences.saveIfChanged();
            QCOMPARE(notices.size(), 1);
            QCOMPARE(*readFile(path_, text.size()), text);
            QCOMPARE(QFileInfo(path_).dir().entryList(QDir::Files), QStringList{u"window.json"_s});
        }
    }

    void failedWriteIsTriedAgainLaterAndAtExit() {
        for (const bool exits : {false, true}) {
            init();
            const QString obstacle = QFileInfo(path_).path();
            QVERIFY(writeFile(obstacle, "a file, not a folder"));
            auto preferences = std::make_unique<Preferences>();
            QSignalSpy notices(preferences.get(), &Preferences::notice);
            preferences->load(path_);
            preferences->change(mute);
            QVERIFY(notices.wait());
            QVERIFY(QFile::remove(obstacle));
            if (exits)
                preferences.reset();
            QTRY_VERIFY(stored().isMuted);
        }
    }
};

QTEST_GUILESS_MAIN(PreferencesTest)
#include "preferences_test.moc"
