#include "editor/document/pack_templates.h"

#include "editor/document/game_templates.h"
#include "pack/asset_id.h"
#include "pack/compiler.h"
#include "support/compiled_pack.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>
#include <QUuid>

namespace brick::editor {
namespace {

struct TemplateText {
    Q_DECLARE_TR_FUNCTIONS(PackTemplates)
};

constexpr QLatin1String kSnakeKey("snake");
constexpr QLatin1String kCampaignKey("campaign");
constexpr QLatin1String kBlankKey("blank");
constexpr int kStagesToStartFrom = 3;

QSet<QString> namesUsedByStages(const Pack& pack, AssetKind kind) {
    QSet<QString> names;
    const auto add = [&](AssetKind named, const QString& name) {
        if (named == kind)
            names += name;
    };
    for (const auto& stage : pack.stages)
        forEachReference(stage.content, add);
    for (const auto& campaign : pack.campaigns)
        forEachReference(campaign.content, add);
    return names;
}

/// The built-in pack with only its first stages, and without the mazes and pictures of the others.
Pack snakePack(int stageCount, const QString& name) {
    const CompiledPack builtin;
    Pack pack = decompile(builtin.view());
    const QSet<QString> allPictures = namesUsedByStages(pack, AssetKind::Sprite);
    pack.stages.resize(stageCount);
    pack.campaigns.clear();
    if (stageCount > 0) {
        Campaign campaign{.ending = {.text = TemplateText::tr("Well done!")}};
        for (const auto& stage : std::as_const(pack.stages))
            campaign.stages += stage.name;
        append(pack, name, campaign);
    }
    const QSet<QString> pictures = namesUsedByStages(pack, AssetKind::Sprite);
    const QSet<QString> mazes = namesUsedByStages(pack, AssetKind::Maze);
    pack.sprites.removeIf([&](const auto& sprite) {
        return sprite.content.role == SpriteRole::Spare && allPictures.contains(sprite.name) &&
               !pictures.contains(sprite.name);
    });
    for (int index = int(pack.mazes.size()) - 1; index >= 0; --index)
        if (builtin.view().isStageMaze(index) && !mazes.contains(pack.mazes[index].name))
            pack.mazes.remove(index);
    pack.text(PackText::Id) = QUuid::createUuid().toString(QUuid::Id128);
    return pack;
}

} // namespace

QList<PackTemplate> packTemplates(const QString& extraKey) {
    QList<PackTemplate> all{
        {kSnakeKey, TemplateText::tr("Snake"), TemplateText::tr("Mazes, art and tunes"),
         TemplateText::tr("Snake II as it is on the phone. Redraw its mazes and sprites, and change its "
                          "colours, tunes and rules."),
         TemplateText::tr("My pack")},
        {kCampaignKey, TemplateText::tr("Campaign"), TemplateText::tr("Snake in stages"),
         TemplateText::tr(
             "Three stages to change and add to. Each has a maze, a goal and a few lines of story."),
         TemplateText::tr("My campaign")},
        {kBlankKey, TemplateText::tr("Game"), TemplateText::tr("Any game, in Lua"),
         TemplateText::tr("A few lines of Lua that move a sprite. The phone runs your code as you type it."),
         unnamedGame()}};
    for (GameTemplate game : gameTemplates())
        if (game.key == extraKey && game.key != kBlankKey)
            all += {game.key, newGame(game.key).name, TemplateText::tr("A whole game"),
                    TemplateText::tr("A copy of %1.").arg(game.title.remove(u'&')), unnamedGame()};
    return all;
}

Pack newPack(const QString& key, const QString& name) {
    const bool isSnake = key == kSnakeKey || key == kCampaignKey;
    Pack pack = isSnake ? snakePack(key == kCampaignKey ? kStagesToStartFrom : 0, name) : newGame(key);
    pack.name = name;
    pack.author.clear();
    return pack;
}

QStringList examples() {
    QStringList paths;
    for (const QString& folder : {u":/packs"_s, u":/games"_s})
        for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.brick"_s}, QDir::Files, QDir::Name))
            if (file.baseName() != kBlankKey)
                paths += file.filePath();
    return paths;
}

bool isExample(const QString& path) {
    return path.startsWith(u":/");
}

} // namespace brick::editor
