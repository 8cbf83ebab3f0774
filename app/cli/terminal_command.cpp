#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "app/terminal/terminal_port.h"
#include "app/terminal/tty.h"
#include "support/language.h"
#include "support/literals.h"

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
    invocation.addArgument(u"[PACK]"_s, TerminalCommand::tr("A pack to play instead of the built-in one."));
    invocation.addOption(u"colours"_s, u"24bit|256"_s,
                         TerminalCommand::tr("The default is 24bit where COLORTERM says so."),
                         hasTrueColour ? u"24bit"_s : u"256"_s);
    addStartOption(invocation);
    invocation.parse();

    const auto depth = ColourDepth(invocation.choice(u"colours"_s, {u"24bit"_s, u"256"_s}));
    const snake::Page first = chosenStart(invocation);
    const CompiledPack pack = loadPack(invocation.arguments().value(0));
    if (!Tty::isAvailable())
        fail({TerminalCommand::tr("Standard input and output must be a terminal. Over ssh, use ssh -t.")});

    // Told afterwards, since the game's screen would hide it.
    QStringList notices;
    const auto remember = [&notices](const QString& message) { notices += message; };
    FileStore store;
    QObject::connect(&store, &FileStore::notice, remember);
    TerminalPort port(store, pack.view(), depth, terminalTraits(invocation), first);
    QObject::connect(&port.recorder(), &replay::ArchivingRecorder::notice, remember);
    port.run();
    const Result<> saved = store.flush();
    for (const QString& message : notices)
        printError(message);
    if (!saved)
        fail({TerminalCommand::tr("Your paused game or your latest scores could not be saved.")});
    return ExitStatus::Done;
}

} // namespace brick::app
