// MONKEY_ACTIONS and MONKEY_SEED make a longer or another run. The seed fixes the choices, but not how they
// fall between the game's steps.

#include "editor/document/document.h"
#include "handheld/host/ports.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "tests/release/monkey.h"
#include "tests/support/program.h"

#include <QDir>
#include <QLoggingCategory>
#include <QTest>

using namespace brick;

class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    /// One of each kind of file that a user might open or drop.
    static void fillWithFiles(const QDir& folder) {
        const QList<QStringList> commands{
            {"new", folder.filePath("pack.brick")},
            {"export", "Maze 3", folder.filePath("maze.tmx")},
            {"export", "Maze 2", folder.filePath("maze.txt")},
            {"export", "Creatures", folder.filePath("creatures.png")},
            {"export", "Amber", folder.filePath("amber.gpl")},
            {"export", "Slither", folder.filePath("slither.mid")},
            {"run", "--keys", "8.4..........", "--record", folder.filePath("game.brickplay")}};
        for (const QStringList& command : commands)
            QCOMPARE(test::runProgram(command).status, 0);
        QVERIFY(writeFile(folder.filePath("junk.brick"), "{\"format\": \"brickphone-pack\", \xff"));
    }

private slots:
    void windowSurvivesAndItsPackStillOpens() {
        const QTemporaryDir home;
        const QDir folder(home.filePath("mis documentos é"));
        QVERIFY(folder.mkpath("."));
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(name, home.path().toUtf8());
        QDir::setCurrent(folder.path());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        // Drags that leave the window, and what the offscreen platform lacks, would fill the log.
        QLoggingCategory::setFilterRules("default.warning=false");
        fillWithFiles(folder);

        test::SimulatedBoard board;
        app::Services services(snake::Page::MainMenu);
        app::MainWindow window(services, {});
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        test::Monkey monkey(window, board, folder.path(), setting("MONKEY_SEED", 1));
        editor::Document& document = services.document();
        connect(&document, &editor::Document::changed, &monkey,
                [&monkey] { ++monkey.tally["changes to the pack"]; });
        monkey.run(setting("MONKEY_ACTIONS", 2500));
        qInfo() << monkey.tally;
        QVERIFY(monkey.tally["changes to the pack"] > 20);

        const QString saved = home.filePath("last.brick");
        QVERIFY(document.save(saved));
        const auto read = readPackFile(saved);
        QVERIFY(read && read->damage.isEmpty());
        QCOMPARE(writePack(read->pack), writePack(document.pack()));
        QCOMPARE(test::runProgram({"run", "--pack", saved, "--keys", "."}).status, 0);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
