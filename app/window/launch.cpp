#include "app/window/launch.h"

#include "app/cli/game_options.h"
#include "app/window/main_window.h"
#include "app/window/termination.h"
#include "emulator/replay/replay_file.h"
#include "pack/compiler.h"
#include "pack/pack_reader.h"
#include "support/bytes.h"
#include "support/language.h"
#include "support/literals.h"

#include <QApplication>
#include <QFileInfo>
#include <QLibrary>

#include <cstdio>
#include <thread>

namespace brick::app {
namespace {

/// By now the window is painted, and sound is open.
constexpr int kAfterStartUpMs = 250;

class LaunchText {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

/// A damaged pack still opens, and the window says what was left out. One that gives nothing is an error.
CompiledPack soundPartOf(const QString& path) {
    if (path.isEmpty())
        return {};
    const ReadPack read = orFail(readPackFile(path));
    for (const Problem& damage : read.damage)
        printError(damage.toString());
    return CompiledPack::open(orFail(compile(read.pack))).value_or(CompiledPack());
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

/// Sound opens after the first paint, so the title waits for it rather than lose the start of its tune.
void holdTitleForSound(emulator::Emulator& phone) {
    phone.setSpeed(0);
    QTimer::singleShot(kAfterStartUpMs, &phone, [&phone] {
        if (phone.speed() == 0)
            phone.setSpeed(1);
        if (phone.snake().page() == snake::Page::Title)
            phone.changeSnake([](snake::SnakeApp& snake) { snake.open(snake::Page::Title); });
    });
}

} // namespace

Launch readPlayLaunch(Invocation& invocation) {
    invocation.addArgument(
        u"[PACK]"_s, LaunchText::tr("A pack to play in place of the built-in one, or a replay to watch."));
    invocation.addOption(u"view"_s, emulator::viewNames().join(u'|'),
                         LaunchText::tr("How much of the phone to show."));
    invocation.addOption(u"lcd"_s, emulator::lcdPainterNames().join(u'|'),
                         LaunchText::tr("What paints the LCD. Auto takes the shader if there is a GPU."));
    addStartOption(invocation);
    invocation.parse();

    Launch launch{.packPath = invocation.arguments().value(0), .language = invocation.language()};
    if (invocation.has(u"view"_s))
        launch.view = emulator::View(invocation.choice(u"view"_s, emulator::viewNames()));
    if (invocation.has(u"lcd"_s))
        launch.painter = emulator::LcdPainter(invocation.choice(u"lcd"_s, emulator::lcdPainterNames()));
    launch.start = chosenStart(invocation);

    const QString& path = launch.packPath;
    if (!path.isEmpty() && !path.contains(u'.') && !path.contains(u'/') && !QFileInfo::exists(path))
        wrongUsage(
            LaunchText::tr("'%1' is neither a command nor a pack. See 'brickphone --help'.").arg(path));
    if (replay::isReplayFile(path))
        launch.replayPath = std::exchange(launch.packPath, {});
    launch.pack = soundPartOf(launch.packPath);
    return launch;
}

Launch readEditLaunch(Invocation& invocation) {
    invocation.addArgument(u"[PACK]"_s,
                           LaunchText::tr("A pack to edit in place of a copy of the built-in one."));
    invocation.parse();

    Launch launch{.packPath = invocation.arguments().value(0),
                  .start = snake::Page::MainMenu,
                  .page = MainWindow::kDesignPage,
                  .language = invocation.language()};
    launch.pack = soundPartOf(launch.packPath);
    return launch;
}

ExitStatus runWindow(const Launch& launch, int& argc, char** argv) {
    const std::jthread fonts(readFontConfiguration);
    const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usualHandler);
    QGuiApplication::setApplicationDisplayName(u"Brickphone"_s);
    QGuiApplication::setDesktopFileName(u"brickphone"_s);

    Services services(launch.pack, launch.start);
    services.emulator().changeTraits(
        [&](Platform::Traits& traits) { setLanguageTraits(traits, launch.language); });
    installLanguage(toQString(services.emulator().snake().language().code));
    MainWindow window(services, launch);
    onTermination(window, [&services] {
        services.emulator().suspend();
        services.preferences().saveIfChanged();
    });
    window.show();
    if (launch.start == snake::Page::Title && launch.page == MainWindow::kPlayPage)
        holdTitleForSound(services.emulator());
    QTimer::singleShot(kAfterStartUpMs, &window, [&services] {
        QGuiApplication::setWindowIcon(QIcon(u":/icons/brickphone.svg"_s));
        services.gamepads().watch();
        // So that damage is told now, and not at the end of a game.
        services.store().read({Store::Kind::Scores});
    });
    return QApplication::exec() == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace brick::app
