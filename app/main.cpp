#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/window/launch.h"
#include "support/language.h"
#include "support/literals.h"

#include <QFile>

#include <cstdio>

namespace brick::app {
namespace {

struct Command {
    /// One word, or two for a command in a group, such as "device push".
    const char* name;
    const char* summary;
    ExitStatus (*run)(Invocation&);
};

const Command kHeadlessCommands[] = {
    {"terminal", QT_TRANSLATE_NOOP("Commands", "Play in this terminal."), terminalCommand},
    {"run", QT_TRANSLATE_NOOP("Commands", "Play a game from a string of keys, and print each step."),
     runCommand},
    {"replay", QT_TRANSLATE_NOOP("Commands", "Describe a replay, or make a GIF of it."), replayCommand},
    {"scores", QT_TRANSLATE_NOOP("Commands", "List the top scores and the paused game."), scoresCommand},
    {"autoplay", QT_TRANSLATE_NOOP("Commands", "Let the perfect player play, and print how it did."),
     autoplayCommand},
    {"new", QT_TRANSLATE_NOOP("Commands", "Write a copy of the built-in pack."), newCommand},
    {"check", QT_TRANSLATE_NOOP("Commands", "List the problems in a pack or a maze file."), checkCommand},
    {"solve", QT_TRANSLATE_NOOP("Commands", "Find keys that win a maze, or each stage of a pack."),
     solveCommand},
    {"inspect", QT_TRANSLATE_NOOP("Commands", "Print what another program's file holds."), inspectCommand},
    {"import", QT_TRANSLATE_NOOP("Commands", "Add a picture, palette, tune or maze to a pack."),
     importCommand},
    {"export", QT_TRANSLATE_NOOP("Commands", "Write one of a pack's assets for another program."),
     exportCommand},
    {"publish", QT_TRANSLATE_NOOP("Commands", "Write a pack as one web page."), publishCommand},
    {"device list", QT_TRANSLATE_NOOP("Commands", "List the handhelds that are plugged in."),
     deviceListCommand},
    {"device info", QT_TRANSLATE_NOOP("Commands", "Print a handheld's firmware, board and pack."),
     deviceInfoCommand},
    {"device push", QT_TRANSLATE_NOOP("Commands", "Send a pack to a handheld."), devicePushCommand},
    {"device pull", QT_TRANSLATE_NOOP("Commands", "Fetch a handheld's pack."), devicePullCommand},
    {"device backup", QT_TRANSLATE_NOOP("Commands", "Save a handheld's pack, scores and settings."),
     deviceBackupCommand},
    {"device restore", QT_TRANSLATE_NOOP("Commands", "Put a backup on a handheld."), deviceRestoreCommand},
    {"device press", QT_TRANSLATE_NOOP("Commands", "Press keys on a handheld."), devicePressCommand},
    {"device screenshot", QT_TRANSLATE_NOOP("Commands", "Save a handheld's screen."),
     deviceScreenshotCommand},
    {"device flash", QT_TRANSLATE_NOOP("Commands", "Update a handheld's firmware."), deviceFlashCommand},
    {"device wiring", QT_TRANSLATE_NOOP("Commands", "Print or change a handheld's wiring."),
     deviceWiringCommand},
    {"device settings", QT_TRANSLATE_NOOP("Commands", "Print or change a handheld's settings."),
     deviceSettingsCommand},
    {"device scores", QT_TRANSLATE_NOOP("Commands", "Print a handheld's top scores."), deviceScoresCommand},
    {"device off", QT_TRANSLATE_NOOP("Commands", "Switch a handheld off."), deviceOffCommand},
    {"device", QT_TRANSLATE_NOOP("Commands", "Work with a real handheld."), deviceCommand},
    {"cube run", QT_TRANSLATE_NOOP("Commands", "Let the cube's snake play, and print how it did."),
     cubeRunCommand},
    {"cube flash", QT_TRANSLATE_NOOP("Commands", "Write the firmware to an LED cube."), cubeFlashCommand},
    {"cube", QT_TRANSLATE_NOOP("Commands", "Work with the LED cube."), cubeCommand},
};

struct WindowCommand {
    const char* name;
    const char* summary;
    Launch (*read)(Invocation&);
};

/// The last has no name, so it takes whatever no other command does.
const WindowCommand kWindowCommands[] = {
    {"edit", QT_TRANSLATE_NOOP("Commands", "Design a pack, with the phone running live."), readEditLaunch},
    {"", QT_TRANSLATE_NOOP("Commands", "Play Snake II, or any other pack, on the emulated phone."),
     readPlayLaunch},
};

QStringList wordsOf(const auto& command) {
    return QString::fromLatin1(command.name).split(u' ', Qt::SkipEmptyParts);
}

template <class AnyCommand, std::size_t count>
const AnyCommand* commandNamedBy(const QStringList& arguments, const AnyCommand (&commands)[count]) {
    for (const AnyCommand& command : commands)
        if (const QStringList words = wordsOf(command); arguments.mid(0, words.size()) == words)
            return &command;
    return nullptr;
}

QString summaryOf(const auto& command) {
    return QCoreApplication::translate("Commands", command.summary);
}

QString listOfCommands() {
    QString list = QCoreApplication::translate("Commands", "Other commands, each with its own --help:");
    const auto add = [&list](const auto& commands) {
        for (const auto& command : commands)
            if (!wordsOf(command).isEmpty())
                list += u"\n  %1 %2"_s.arg(QLatin1String(command.name), -18).arg(summaryOf(command));
    };
    add(kWindowCommands);
    add(kHeadlessCommands);
    return list;
}

/// Calls `action` with the command's arguments, and with no display.
auto invoke(const auto& command, auto action, int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    installLanguage(languageOption(QCoreApplication::arguments()));
    const QStringList words = wordsOf(command);
    const QString calledAs = (QStringList(u"brickphone"_s) + words).join(u' ');
    Invocation invocation(QStringList(calledAs) + QCoreApplication::arguments().mid(1 + words.size()),
                          summaryOf(command) + (words.isEmpty() ? u"\n\n"_s + listOfCommands() : QString()));
    for (const QString& argument : words.isEmpty() ? QCoreApplication::arguments().mid(2) : QStringList())
        if (commandNamedBy({argument}, kHeadlessCommands) != nullptr && !QFile::exists(argument))
            wrongUsage(
                QCoreApplication::translate("Commands", "The command '%1' must come before its options.")
                    .arg(argument));
    return action(invocation);
}

ExitStatus run(int& argc, char** argv) {
    const QStringList arguments(argv + 1, argv + argc);
    if (const Command* command = commandNamedBy(arguments, kHeadlessCommands))
        return invoke(*command, command->run, argc, argv);
    const WindowCommand* command = commandNamedBy(arguments, kWindowCommands);
    return runWindow(invoke(*command, command->read, argc, argv), argc, argv);
}

int dispatch(int& argc, char** argv) {
    try {
        const ExitStatus status = run(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            fail({QCoreApplication::translate("Commands", "The output could not be written.")});
        return int(status);
    } catch (const Failure& failure) {
        printError(failure.problem.toString());
        return int(failure.isWrongUsage ? ExitStatus::WrongUsage : ExitStatus::Failed);
    }
}

} // namespace
} // namespace brick::app

int main(int argc, char** argv) {
    brick::app::setUpConsole();
    QCoreApplication::setApplicationName(QStringLiteral("brickphone"));
    QCoreApplication::setApplicationVersion(QStringLiteral(BRICKPHONE_VERSION));
    return brick::app::dispatch(argc, argv);
}
