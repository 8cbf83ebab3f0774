#include "app/cli/commands.h"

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
    {"run", QT_TRANSLATE_NOOP("Commands", "Play a game from a string of keys, and print each step."),
     runCommand},
    {"autoplay", QT_TRANSLATE_NOOP("Commands", "Let the perfect player play, and print how it did."),
     autoplayCommand},
    {"new", QT_TRANSLATE_NOOP("Commands", "Write a copy of the built-in pack."), newCommand},
    {"check", QT_TRANSLATE_NOOP("Commands", "List the problems in a pack or a maze file."), checkCommand},
};

QStringList wordsOf(const Command& command) {
    return QString::fromLatin1(command.name).split(u' ');
}

const Command* commandNamedBy(const QStringList& arguments) {
    for (const Command& command : kHeadlessCommands)
        if (const QStringList words = wordsOf(command); arguments.mid(0, words.size()) == words)
            return &command;
    return nullptr;
}

ExitStatus runHeadless(const Command& command, int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1 + wordsOf(command).size());
    Invocation invocation(QStringList(u"brickphone "_qs + QLatin1String(command.name)) + arguments,
                          QCoreApplication::translate("Commands", command.summary));
    return command.run(invocation);
}

} // namespace

int dispatch(int& argc, char** argv) {
    try {
        const Command* command = commandNamedBy(QStringList(argv + 1, argv + argc));
        if (command == nullptr)
            wrongUsage(QCoreApplication::translate("Commands", "Unknown command."));
        const ExitStatus status = runHeadless(*command, argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            fail({QCoreApplication::translate("Commands", "The output could not be written.")});
        return int(status);
    } catch (const Exit& exit) {
        if (!exit.message.isEmpty())
            printError(exit.message);
        return int(exit.status);
    }
}

} // namespace brick::app
