#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "app/cli/solution_report.h"
#include "core/snake/stage_setup.h"
#include "pack/compile_pack.h"
#include "pack/maze_rows.h"
#include "pack/pack_format.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/file_lock.h"
#include "support/files.h"
#include "support/literals.h"

namespace brick::app {
namespace {

struct SolveCommand {
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)
};

void solveMazeFile(const QString& path, const Invocation& invocation) {
    if (invocation.has(u"store"_s))
        wrongUsage(SolveCommand::tr("--store is for a pack."));
    const solver::Solution solution =
        solveFully({.rules = chosenMode(invocation, chosenPack(invocation).view()),
                    .maze = orFail(readMazeFile(path)),
                    .seed = chosenSeed(invocation)});
    if (invocation.has(u"json"_s))
        return printJson(toJson(solution));
    printLine(summaryOf(solution));
    if (solution.isSolved())
        printLine(SolveCommand::tr("Keys: %1").arg(QString::fromStdString(solution.keys)));
}

void storePack(const QString& path, const ReadPack& read) {
    orFail(compile(read.pack));
    const FileLock lock(path);
    if (lock.hasTimedOut() || contentHashOf(orFail(readFile(path, kLargestPackFile))) != read.contentHash)
        fail({.cause = SolveCommand::tr("another program has changed the file meanwhile"), .file = path});
    orFail(writeFile(path, writePack(read.pack)));
}

void solvePackFile(const QString& path, const Invocation& invocation) {
    ReadPack read = orFail(readPackFile(path));
    if (!read.damage.isEmpty())
        fail(read.damage.first());
    const CompiledPack compiled = orFail(compilePack(read.pack));
    QJsonArray stages;
    bool hasChanged = false;
    for (int index = 0; index < read.pack.stages.size(); ++index) {
        auto& [name, stage, editorData] = read.pack.stages[index];
        const auto setup = snake::setupOf(compiled.view(), compiled.view().stage(index));
        if (!setup)
            fail({SolveCommand::tr("the pack lacks this stage's maze or mode"), name, path});
        const solver::Solution solution = solveFully(*setup);
        // A shorter solution that is already there stays.
        if (const auto par = parOf(*setup, stage.solution.toStdString());
            solution.isSolved() && (!par || solution.par() < *par)) {
            stage.solution = QString::fromStdString(solution.keys);
            hasChanged = true;
        }
        QJsonObject json = toJson(solution);
        json[u"name"] = name;
        stages += json;
        if (!invocation.has(u"json"_s))
            printLine(u"%1: %2"_s.arg(name, summaryOf(solution)));
    }
    if (invocation.has(u"json"_s))
        printJson({{u"stages"_s, stages}});
    else if (stages.isEmpty())
        printLine(SolveCommand::tr("The pack has no stages. 'brickphone check' judges its mazes."));
    if (invocation.has(u"store"_s) && hasChanged)
        storePack(path, read);
}

} // namespace

ExitStatus solveCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE"_s, SolveCommand::tr("A maze as text, or a pack with stages."));
    addModeOptions(invocation);
    invocation.addOption(u"seed"_s, u"N"_s,
                         SolveCommand::tr("For a maze with random food. The default is 1."), u"1"_s);
    invocation.addFlag(u"store"_s,
                       SolveCommand::tr("Store each stage's solution in the pack, as its par and its hint."));
    invocation.addJsonFlag();
    invocation.parse();

    const QString path = invocation.arguments().first();
    const auto text = decodeText(orFail(readFile(path, kLargestPackFile)));
    if (text && text->contains(QLatin1String(kPackFormatName)))
        solvePackFile(path, invocation);
    else
        solveMazeFile(path, invocation);
    return ExitStatus::Done;
}

} // namespace brick::app
