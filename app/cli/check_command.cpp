#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "app/cli/solution_report.h"
#include "core/script/game.h"
#include "core/snake/stage_setup.h"
#include "editor/formats/registry.h"
#include "editor/verdict/wording.h"
#include "pack/checks/game_checks.h"
#include "pack/checks/maze_checks.h"
#include "pack/checks/pack_checks.h"
#include "pack/compile_pack.h"
#include "pack/maze_rows.h"
#include "pack/pack_format.h"
#include "pack/pack_reader.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QtConcurrentRun>

namespace brick::app {
namespace {

struct CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

struct CheckResult {
    QList<Problem> errors;
    QList<Problem> warnings;
    /// The keys for --json, beside those two.
    QJsonObject details;
    /// Lines for people, after the problems.
    QStringList summary;

    void add(const Finding& finding, const QString& place = {}) {
        (finding.severity == Severity::Error ? errors : warnings) += Problem{finding.text, place};
    }
};

/// An error if there is proof that it cannot be won, and a warning if there is none either way.
QJsonObject addSolution(CheckResult& result, const solver::Solution& solution, const QString& place,
                        bool isGoalless = false) {
    if (solution.isSolved() || isGoalless)
        result.summary += Problem{summaryOf(solution), place}.toString();
    else
        result.add({solution.outcome == solver::Outcome::Impossible ? Severity::Error : Severity::Warning,
                    summaryOf(solution)},
                   place);
    return toJson(solution);
}

QString placeOf(const Pack& pack, AssetId asset) {
    return u"%1 \"%2\""_s.arg(QLatin1String(kListKeys[int(asset.kind)]), nameOf(pack, asset));
}

/// A maze with no route is still good to play, so the verdict is neither an error nor a warning.
void addVerdict(CheckResult& result, const Maze& maze, const Rules& rules) {
    constexpr std::array kLoopNames{"found", "impossible", "unknown"};
    const solver::Verdict verdict = solver::judge(maze, rules);
    QJsonArray route;
    for (const Cell cell : verdict.route)
        route.append(QJsonArray{cell.x(), cell.y()});
    result.details[u"loop"] = QLatin1String(kLoopNames[int(verdict.loop)]);
    result.details[u"route"] = route;
    result.details[u"beatable"] = verdict.isBeatable();
    result.details[u"reason"] = editor::reasonOf(verdict);
    result.details[u"marked"] = cellsToJson(verdict.marked);
    result.summary += u"%1. %2"_s.arg(editor::headlineOf(verdict), editor::reasonOf(verdict));
    if (const auto fix = findWallFix(maze, rules, verdict)) {
        result.details[u"mend"] =
            QJsonObject{{fix->addsWall ? u"add"_s : u"remove"_s, QJsonArray{fix->cell.x(), fix->cell.y()}}};
        result.summary += CheckCommand::tr("%1 to make it beatable.").arg(editor::describe(*fix));
    }
}

CheckResult checkMazeFile(const Result<Maze>& maze, const Invocation& invocation) {
    const Rules rules = chosenMode(invocation, chosenPack(invocation).view());
    CheckResult result{.details = {{u"unreachable"_s, QJsonArray()},
                                   {u"dead_ends"_s, QJsonArray()},
                                   {u"loop"_s, u"unknown"_s},
                                   {u"route"_s, QJsonArray()}}};
    if (!maze) {
        result.errors += maze.problem();
        return result;
    }
    for (const Finding& finding : findingsOf(*maze, rules))
        result.add(finding);
    const MazeReport report = checkMaze(*maze, rules.edges);
    result.details[u"unreachable"] = cellsToJson(report.unreachable);
    result.details[u"dead_ends"] = cellsToJson(report.deadEnds);
    if (!maze->hasTiles()) {
        addVerdict(result, *maze, rules);
    } else {
        const snake::Setup setup{rules, *maze};
        const QJsonObject solution =
            addSolution(result, solveFully(setup), {}, setup.isOpenEnded() && setup.goal.stepLimit == 0);
        for (auto member = solution.begin(); member != solution.end(); ++member)
            result.details[member.key()] = member.value();
    }
    return result;
}

/// The route verdict of each maze of walls, and the solution of each other maze and each stage.
void addVerdicts(CheckResult& result, const Pack& pack, const PackView& view, const Rules& rules) {
    QJsonArray mazes;
    for (int index = 0; index < pack.mazes.size(); ++index) {
        const auto& [name, maze, editorData] = pack.mazes[index];
        const QString place = placeOf(pack, {AssetKind::Maze, index});
        // A stage's maze is judged with the stage, which may change its goal.
        if (view.isStageMaze(index))
            continue;
        QJsonObject json;
        if (maze.hasTiles() && !snake::Setup{.maze = maze}.isOpenEnded()) {
            json = addSolution(result, solveFully({rules, maze}), place);
        } else if (!maze.hasTiles()) {
            const solver::Verdict verdict = solver::judge(maze, rules);
            json = {{u"beatable"_s, verdict.isBeatable()}, {u"reason"_s, editor::reasonOf(verdict)}};
            result.summary += u"%1: %2."_s.arg(place, editor::headlineOf(verdict));
        }
        json[u"name"] = name;
        mazes += json;
    }
    QList<QFuture<std::optional<solver::Solution>>> solutions;
    for (int index = 0; index < pack.stages.size(); ++index)
        solutions += QtConcurrent::run([setup = snake::setupOf(view, view.stage(index))] {
            return setup ? std::optional(solveFully(*setup)) : std::nullopt;
        });
    QJsonArray stages;
    for (int index = 0; index < pack.stages.size(); ++index) {
        const std::optional<solver::Solution> solution = solutions[index].result();
        QJsonObject json = solution ? addSolution(result, *solution, placeOf(pack, {AssetKind::Stage, index}))
                                    : QJsonObject();
        json[u"name"] = pack.stages[index].name;
        stages += json;
    }
    result.details[u"mazes"] = mazes;
    result.details[u"stages"] = stages;
}

CheckResult checkPackFile(const QByteArray& bytes, const Invocation& invocation) {
    auto read = readPack(bytes);
    if (!read)
        return {.errors = {read.problem()}};
    followLinkedScripts(read->pack, invocation.arguments().first());
    const CompiledPack compiled = orFail(compilePack(read->pack));
    const QByteArray& image = compiled.image();
    const Rules rules = chosenMode(invocation, compiled.view());
    CheckResult result{.errors = read->damage,
                       .details = {{u"bytes"_s, image.size()}, {u"limit"_s, limits::kImageBytes}},
                       .summary = {CheckCommand::tr("The pack takes %1 of %2 KB.")
                                       .arg((image.size() + 1023) / 1024)
                                       .arg(limits::kImageBytes / 1024)}};
    for (const Finding& finding : checkPack(read->pack, compiled.view(), rules))
        result.add(finding, placeOf(read->pack, finding.asset));
    addVerdicts(result, read->pack, compiled.view(), rules);
    if (script::isGame(compiled.view())) {
        script::Game game(compiled.view(), {});
        game.advance(game.untilNextEvent());
        if (game.hasFailed())
            result.errors += Problem{toQString(game.sandbox().error())};
    }
    if (invocation.has(u"jam"_s)) {
        const QList<Finding> findings = checkJamRules(read->pack, compiled.view());
        for (const Finding& finding : findings)
            result.add(finding);
        const bool keepsRules = std::ranges::count(findings, Severity::Error, &Finding::severity) == 0;
        result.details[u"jam"] = keepsRules;
        if (keepsRules)
            result.summary += CheckCommand::tr("It keeps the rules of the Nokia 3310 Jam.");
    }
    return result;
}

/// Says what a file is, if it is in a format that only `import` takes.
std::optional<Problem> foreignProblem(const QByteArray& bytes) {
    const auto foreign = editor::formats::parseBytes(bytes);
    const auto* format = foreign ? editor::formats::formatWithKey(foreign->format) : nullptr;
    if (format == nullptr || (format->kind == AssetKind::Maze && format->suffixList().contains(u"txt")))
        return std::nullopt;
    return Problem{CheckCommand::tr("its format is %1, and check takes a pack or a maze as text; add it to a "
                                    "pack with 'brickphone import FILE --into PACK', and check that")
                       .arg(format->name())};
}

/// Tells a pack from a maze by its content. The suffix counts only where the content is neither.
CheckResult checkFile(const QString& path, const Invocation& invocation) {
    const QByteArray bytes = orFail(readFile(path, kLargestPackFile));
    const auto text = decodeText(bytes);
    if (text ? text->contains(QLatin1String(kPackFormatName)) : bytes.contains(kPackFormatName))
        return checkPackFile(bytes, invocation);
    const auto maze = text ? mazeFromText(*text) : text.problem();
    if (maze)
        return checkMazeFile(maze, invocation);
    const bool isMeantAsPack =
        (text && text->trimmed().startsWith(u'{')) || path.endsWith(u".brick", Qt::CaseInsensitive);
    CheckResult result = isMeantAsPack ? checkPackFile(bytes, invocation) : checkMazeFile(maze, invocation);
    if (const auto problem = foreignProblem(bytes))
        result.errors = {*problem};
    return result;
}

QJsonArray problemsToJson(const QList<Problem>& problems) {
    QJsonArray array;
    for (const Problem& problem : problems)
        array.append(problem.toString());
    return array;
}

} // namespace

ExitStatus checkCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE"_s, CheckCommand::tr("A pack, or a maze as text."));
    addModeOptions(invocation);
    invocation.addFlag(u"jam"_s,
                       CheckCommand::tr("Check a pack against the rules of the Nokia 3310 Jam too."));
    invocation.addJsonFlag();
    invocation.parse();

    const QString path = invocation.arguments().first();
    CheckResult result = checkFile(path, invocation);
    for (const Problem& error : std::as_const(result.errors))
        printError(error.inFile(path).toString());
    if (invocation.has(u"json"_s)) {
        result.details[u"errors"] = problemsToJson(result.errors);
        result.details[u"warnings"] = problemsToJson(result.warnings);
        printJson(result.details);
    } else {
        for (const Problem& warning : std::as_const(result.warnings))
            printLine(CheckCommand::tr("%1: warning: %2").arg(path, warning.toString()));
        for (const QString& line : std::as_const(result.summary))
            printLine(line);
        printLine(CheckCommand::tr("Errors: %1. Warnings: %2.")
                      .arg(result.errors.size())
                      .arg(result.warnings.size()));
    }
    return result.errors.isEmpty() ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace brick::app
