#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "app/cli/language.h"
#include "app/terminal/terminal_port.h"
#include "app/terminal/tty.h"

namespace brick::app {
namespace {

struct TerminalCommand {
    Q_DECLARE_TR_FUNCTIONS(TerminalCommand)
};

Platform::Traits terminalTraits(const Invocation& invocation) {
    // Some terminals give their colours as "foreground;background", where 7 and 15 are the light ones.
    const QByteArray colours = qgetenv("COLORFGBG");
    Platform::Traits traits{.prefersDark = !colours.endsWith(";7") && !colours.endsWith(";15")};
    setLanguageTraits(traits, invocation.language());
    return traits;
}

} // namespace

ExitStatus terminalCommand(Invocation& invocation) {
    const QString announced = qEnvironmentVariable("COLORTERM");
    const bool hasTrueColour = announced == u"truecolor" || announced == u"24bit";
    invocation.addArgument(u"[PACK]"_qs, TerminalCommand::tr("A pack to play instead of the built-in one."));
    invocation.addOption(u"colours"_qs, u"24bit|256"_qs,
                         TerminalCommand::tr("The default is 24bit where COLORTERM says so."),
                         hasTrueColour ? u"24bit"_qs : u"256"_qs);
    addStartOption(invocation);
    invocation.parse();

    const auto depth = ColourDepth(invocation.choice(u"colours"_qs, {u"24bit"_qs, u"256"_qs}));
    const snake::Page first = chosenStart(invocation);
    const CompiledPack pack = loadPack(invocation.arguments().value(0));
    if (!Tty::isAvailable())
        fail({TerminalCommand::tr("Standard input and output must be a terminal. Over ssh, use ssh -t.")});

    // Told afterwards, since the game's screen would hide it.
    QStringList troubles;
    const auto remember = [&troubles](const QString& message) { troubles += message; };
    FileStore store;
    QObject::connect(&store, &FileStore::trouble, remember);
    TerminalPort port(store, pack.view(), depth, terminalTraits(invocation), first);
    QObject::connect(&port.recorder(), &replay::Recorder::trouble, remember);
    port.run();
    for (const QString& message : troubles)
        printError(message);
    return ExitStatus::Done;
}

} // namespace brick::app
