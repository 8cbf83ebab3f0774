#include "app/window/design_page.h"

#include "editor/maze/maze_editor.h"
#include "editor/playtest/maze_judges.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/workspace.h"

#include <QJsonArray>
#include <QMenuBar>

namespace brick::app {
namespace {

constexpr QLatin1String kLayoutSection("design_layout");

} // namespace

DesignPage::DesignPage(editor::Document& document, emulator::Preferences& preferences,
                       emulator::Emulator& player, QObject* parent)
    : QObject(parent), document_(document), preferences_(preferences), player_(player) {
    // Opening another pack, which empties the history, chooses nothing.
    connect(&document, &editor::Document::changed, this, [this] {
        if (atEntry_ && document_.history().count() == 0)
            atEntry_ = choices();
        holdPlayersGame();
    });
}

QWidget* DesignPage::build(QMenuBar& bar, QMenu& next) {
    workspace_ = new editor::Workspace(document_, preferences_, [this](editor::AssetEditor& editor) {
        if (auto* mazeEditor = qobject_cast<editor::MazeEditor*>(&editor))
            addJudges(*mazeEditor, document_);
        emit editorCreated(editor);
    });
    connect(workspace_, &editor::Workspace::foreignData, this, &DesignPage::foreignData);
    workspace_->restoreLayout(preferences_.section(kLayoutSection).toVariant().toStringList());
    connect(workspace_, &editor::Workspace::layoutMoved, this, [this] {
        preferences_.setSection(kLayoutSection, QJsonArray::fromStringList(workspace_->saveLayout()));
    });
    for (QMenu* menu : workspace_->menus())
        bar.insertMenu(next.menuAction(), menu);
    next.addActions(workspace_->viewActions());
    return workspace_;
}

void DesignPage::setShown(bool isShown) {
    if (workspace_ == nullptr)
        return;
    for (QMenu* menu : workspace_->menus())
        menu->menuAction()->setVisible(isShown);
    for (QAction* action : workspace_->viewActions())
        action->setVisible(isShown);
    if (const auto before = std::exchange(atEntry_, isShown ? std::optional(choices()) : std::nullopt))
        handOver(*before);
    holdPlayersGame();
    if (isShown)
        workspace_->phone().takeAfter(player_);
    emit shownPhoneChanged(shownPhone());
}

void DesignPage::holdPlayersGame() {
    if (!atEntry_ || !isGame(document_.pack()))
        hold_.reset();
    else if (!hold_)
        hold_ = player_.hold();
}

editor::LivePhone* DesignPage::shownPhone() const {
    return atEntry_ ? &workspace_->phone() : nullptr;
}

DesignPage::Choices DesignPage::choices() const {
    return {document_.chosen<Maze>(), document_.chosen<Rules>(), document_.chosen<Palette>()};
}

void DesignPage::handOver(const Choices& before) {
    const Choices now = choices();
    for (const auto& [kind, isNew] : {std::pair{AssetKind::Maze, now.maze != before.maze},
                                      {AssetKind::Mode, now.mode != before.mode},
                                      {AssetKind::Palette, now.palette != before.palette}})
        // A campaign's maze is played through its stage.
        if (isNew && !(kind == AssetKind::Maze &&
                       document_.compiled().view().isStageMaze(document_.chosenIndex(kind))))
            player_.choose(kind, document_.chosenIndex(kind));
}

} // namespace brick::app
