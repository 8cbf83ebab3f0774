#include "pack/checks/stage_checks.h"

#include "core/snake/stage_setup.h"

#include <QCoreApplication>

namespace brick {
namespace {

struct StageChecks {
    Q_DECLARE_TR_FUNCTIONS(StageChecks)
};

QString missingAssetText(AssetKind kind) {
    switch (kind) {
    case AssetKind::Maze:
        return StageChecks::tr("the pack has no maze called \"%1\"");
    case AssetKind::Mode:
        return StageChecks::tr("the pack has no mode called \"%1\"");
    case AssetKind::Palette:
        return StageChecks::tr("the pack has no palette called \"%1\"");
    case AssetKind::Tune:
        return StageChecks::tr("the pack has no tune called \"%1\"");
    case AssetKind::Sprite:
        return StageChecks::tr("the pack has no sprite called \"%1\"");
    default:
        return StageChecks::tr("the pack has no stage called \"%1\"");
    }
}

QList<Finding> brokenReferences(const auto& content, const PackView& view) {
    QList<Finding> findings;
    forEachReference(content, [&](AssetKind kind, const QString& name) {
        const bool isNeeded = kind == AssetKind::Maze || kind == AssetKind::Stage;
        if ((isNeeded || !name.isEmpty()) && !view.find(kind, name.toStdString()))
            findings += {Severity::Error, missingAssetText(kind).arg(name)};
    });
    return findings;
}

} // namespace

QList<Finding> findingsOf(const Stage& stage, const PackView& view) {
    QList<Finding> findings = brokenReferences(stage, view);
    const std::string maze = stage.maze.toStdString();
    const std::string mode = stage.mode.toStdString();
    const auto setup = snake::setupOf(view, {.rules = stage.rules, .maze = maze, .mode = mode});
    if (setup && !parOf(*setup, stage.solution.toStdString()))
        findings += {.text = StageChecks::tr("it has no stored solution that wins, so players get no par")};
    return findings;
}

QList<Finding> findingsOf(const Campaign& campaign, const PackView& view) {
    QList<Finding> findings = brokenReferences(campaign, view);
    if (campaign.stages.isEmpty())
        findings += {.text = StageChecks::tr("it has no stages")};
    if (QStringList(campaign.stages).removeDuplicates() > 0)
        findings += {.text = StageChecks::tr("a stage comes twice, and winning it once clears both")};
    return findings;
}

std::optional<int> stageOfMaze(const PackView& view, int maze) {
    for (int index = 0; view.isStageMaze(maze) && index < view.count(AssetKind::Stage); ++index)
        if (view.stage(index).maze == view.nameOf(AssetKind::Maze, maze))
            return index;
    return std::nullopt;
}

std::optional<Rules> rulesForMaze(const PackView& view, int maze) {
    const auto stage = stageOfMaze(view, maze);
    const auto setup = stage ? snake::setupOf(view, view.stage(*stage)) : std::nullopt;
    return setup ? std::optional(setup->rules) : std::nullopt;
}

} // namespace brick
