#pragma once

#include "editor/document/document.h"
#include "emulator/emulator.h"
#include "emulator/preferences.h"

class QMenu;
class QMenuBar;
class QMimeData;

namespace brick::editor {
class AssetEditor;
class LivePhone;
class Workspace;
} // namespace brick::editor

namespace brick::app {

/// Puts the editor's workspace together. When the page is left, the maze, mode and palette that were changed
/// or chosen in it go to the player's phone.
class DesignPage : public QObject {
    Q_OBJECT

public:
    DesignPage(editor::Document& document, emulator::Preferences& preferences, emulator::Emulator& player,
               QObject* parent);

    /// The workspace's menus go in `bar`, before `next`, which takes its commands for the layout.
    QWidget* build(QMenuBar& bar, QMenu& next);
    /// Null until it is built.
    editor::Workspace* workspace() const { return workspace_; }
    void setShown(bool isShown);
    /// Null while the page is not shown.
    editor::LivePhone* shownPhone() const;

signals:
    void editorCreated(brick::editor::AssetEditor& editor);
    void shownPhoneChanged(brick::editor::LivePhone* phone);
    /// Pasted, and only an importer can read it. `data` lasts only as long as the call.
    void foreignData(const QMimeData* data);

private:
    struct Choices {
        Asset<Maze> maze;
        Asset<Rules> mode;
        Asset<Palette> palette;
    };

    Choices choices() const;
    void handOver(const Choices& before);
    /// Each edit starts a game of scripts again on the Play page, where it must not run unseen.
    void holdPlayersGame();

    editor::Document& document_;
    emulator::Preferences& preferences_;
    emulator::Emulator& player_;
    emulator::Runner::Hold hold_;
    editor::Workspace* workspace_ = nullptr;
    /// As they were when the page was shown; none while it is not.
    std::optional<Choices> atEntry_;
};

} // namespace brick::app
