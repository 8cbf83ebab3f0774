#pragma once

#include "editor/widgets/asset_editor.h"

class QMenu;
class QSplitter;

namespace brick::emulator {
class Preferences;
}

namespace brick::editor {

class AssetPane;
class EditorStack;
class LivePhone;
class PackStatusBar;
class SavedToggles;
class SidePane;

/// The Design page: the assets, the editor, and the live phone over the panels and the problems.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `extend` is called with each editor as it is built, to add panels and the like.
    Workspace(Document& document, const emulator::Preferences& preferences,
              const std::function<void(AssetEditor&)>& extend = {});

    /// Edit, Asset and Tools, for a menu bar to show while this page is in front.
    QList<QMenu*> menus() const { return {editMenu_, assetMenu_, toolsMenu_}; }
    /// For the View menu: the two side columns, and the way back to the usual layout.
    const QList<QAction*>& viewActions() const { return viewActions_; }

    AssetEditor& editor() const;
    LivePhone& phone() const { return *phone_; }
    QWidget& assetList() const;
    /// The grid of a maze, a sprite or a map, or else the whole of the current editor.
    QWidget& canvas() const;
    /// Hidden while there are none.
    QWidget& problems() const;

    /// For a trial the phone takes the whole page.
    void setTrial(bool isTrial);
    bool isTrial() const { return isTrial_; }

    /// The dividers, the open panels and the overlays. An empty list is the usual layout.
    QStringList saveLayout() const;
    void restoreLayout(const QStringList& layout);

    QSize sizeHint() const override { return {1340, 680}; }

signals:
    void trialChanged();
    /// The designer has changed what saveLayout() gives.
    void layoutMoved();
    /// Something was pasted that only an importer can read.
    void foreignData(const QMimeData* data);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void prepare(AssetEditor& editor);
    void makeActions();
    void makeViewActions();
    void makeColumns();
    void connectProblems();

    void showColumns();
    /// Shares the room out, unless the designer has moved a divider.
    void placeDividers();
    void followEditor();
    void fillMenus();
    void focusNextPane();

    Document& document_;
    SavedToggles* toggles_;
    AssetPane* assets_;
    LivePhone* phone_;
    EditorStack* editors_ = nullptr;
    QSplitter* columns_;
    SidePane* side_;
    bool hasMovedDividers_ = false;
    PackStatusBar* status_;

    QMenu* editMenu_;
    QMenu* assetMenu_;
    QMenu* toolsMenu_;
    QList<QAction*> history_;
    QList<QAction*> pageActions_;
    QList<QAction*> viewActions_;
    QAction* showsAssets_ = nullptr;
    QAction* showsSide_ = nullptr;
    QAction* trial_ = nullptr;
    bool isTrial_ = false;
};

} // namespace brick::editor
