#include "app/window/launch.h"

#include "app/cli/game_options.h"
#include "app/window/main_window.h"
#include "app/window/shelf/recent_packs.h"
#include "app/window/termination.h"
#include "editor/widgets/picture_file.h"
#include "emulator/replay/replay_file.h"
#include "pack/compile_pack.h"
#include "support/bytes.h"
#include "support/language.h"
#include "support/literals.h"

#include <QApplication>
#include <QFileInfo>
#include <QLibrary>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <cstdio>

namespace brick::app {
namespace {

class LaunchText {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

/// A damaged pack still opens, and the window says what was left out. One that gives nothing is an error.
ReadPack undamagedAssetsOf(Result<ReadPack> result) {
    ReadPack read = orFail(std::move(result));
    for (const Problem& damage : read.damage)
        printError(damage.toString());
    return read;
}

/// Qt's own answer to a missing display is to abort.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        printError(message);
        return;
    }
    printError(LaunchText::tr("No display could be opened. 'brickphone terminal' plays without one."));
    std::_Exit(int(ExitStatus::Failed));
}

/// Qt reads fontconfig's files on its first use of a font. The library is thread-safe, so another core can
/// have done that by then.
void readFontConfiguration() {
    if (const QFunctionPointer initialise = QLibrary::resolve(u"fontconfig"_s, 1, "FcInit"))
        reinterpret_cast<int (*)()>(initialise)();
}

} // namespace

Launch readPlayLaunch(Invocation& invocation) {
    invocation.addArgument(u"[PACK]"_s,
                           LaunchText::tr("A pack to play in place of the last one, or a replay to watch."));
    invocation.addOption(u"view"_s, emulator::viewNames().join(u'|'),
                         LaunchText::tr("How much of the phone to show."));
    invocation.addOption(u"lcd"_s, emulator::lcdPainterNames().join(u'|'),
                         LaunchText::tr("What paints the LCD. Auto takes the shader if there is a GPU."));
    addStartOption(invocation);
    invocation.parse();

    Launch launch{.path = invocation.arguments().value(0), .language = invocation.language()};
    if (invocation.has(u"view"_s))
        launch.view = emulator::View(invocation.choice(u"view"_s, emulator::viewNames()));
    if (invocation.has(u"lcd"_s))
        launch.painter = emulator::LcdPainter(invocation.choice(u"lcd"_s, emulator::lcdPainterNames()));
    launch.start = chosenStart(invocation);

    const QString& path = launch.path;
    if (path.isEmpty())
        return launch;
    // Tried first, or a large pack would be read twice.
    Result<ReadPack> read = readPackFile(path);
    if (!read && replay::isReplayFile(path))
        return launch;
    if (!path.contains(u'.') && !path.contains(u'/') && !QFileInfo::exists(path))
        wrongUsage(
            LaunchText::tr("'%1' is neither a command nor a pack. See 'brickphone --help'.").arg(path));
    launch.pack = undamagedAssetsOf(std::move(read));
    return launch;
}

Launch readEditLaunch(Invocation& invocation) {
    invocation.addArgument(u"[PACK]"_s, LaunchText::tr("A pack to edit in place of the last one."));
    invocation.parse();

    Launch launch{.path = invocation.arguments().value(0),
                  .start = snake::Page::MainMenu,
                  .page = Pages::kDesign,
                  .language = invocation.language()};
    if (!launch.path.isEmpty())
        launch.pack = undamagedAssetsOf(readPackFile(launch.path));
    return launch;
}

QString reopenLastPack(Launch& launch, emulator::Preferences& preferences) {
    RecentPacks recent(preferences);
    const QString last = recent.last();
    if (!launch.path.isEmpty() || last.isEmpty())
        return {};
    Result<ReadPack> read =
        QFileInfo(last).isFile()
            ? readPackFile(last)
            : Problem{.cause = LaunchText::tr("it has been moved or deleted"), .file = last};
    if (read && read->damage.isEmpty()) {
        launch.path = last;
        launch.pack = std::move(*read);
        return {};
    }
    recent.use({});
    return LaunchText::tr("The last pack could not be reopened, so this is the built-in one. %1")
        .arg((read ? read->damage.first() : read.problem()).toString());
}

ExitStatus runWindow(Launch launch, int& argc, char** argv) {
    // Another core does these while the display is opened. Until then, Qt has no pool of its own.
    QThreadPool earlyPool;
    earlyPool.setExpiryTimeout(0);
    const QFuture<void> prepared = QtConcurrent::run(&earlyPool, [] {
        readFontConfiguration();
        builtinPack();
    });
    const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);
    QGuiApplication::setApplicationDisplayName(u"Brickphone"_s);
    QGuiApplication::setDesktopFileName(u"brickphone"_s);

    Services services(launch.start);
    services.emulator().changeTraits(
        [&](Platform::Traits& traits) { setLanguageTraits(traits, launch.language); });
    installLanguage(toQString(services.emulator().phone().language().code));
    const QString trouble = reopenLastPack(launch, services.preferences());
    MainWindow window(services, launch);
    if (!trouble.isEmpty())
        window.pages().tell(trouble);
    const TerminationGuard guard([&window] { window.saveBeforeDying(); });
    QObject::connect(&window, &MainWindow::firstPainted, [] {
        QGuiApplication::setWindowIcon(
            QPixmap::fromImage(editor::loadPicture(u":/icons/brickphone.svg"_s, 2)));
    });
    window.show();
    return QApplication::exec() == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace brick::app
