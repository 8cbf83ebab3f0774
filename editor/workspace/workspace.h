#pragma once

#include "editor/widgets/asset_editor.h"

class QMenu;

class QSplitter;
class QStatusBar;

namespace brick::emulator {
class Preferences;
}

namespace brick::editor {

class AssetTree;
class EditorStack;
class LivePhone;

/// The Design page: the assets, the editor, and the live phone over the problems.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `extend` is called with each editor as it is built, to add panels and the like.
    Workspace(Document& document, const emulator::Preferences& preferences,
              const std::function<void(AssetEditor&)>& extend = {});

    /// Edit, Asset and Tools, for a menu bar to show while this page is in front.
    QList<QMenu*> menus() const { return {editMenu_, assetMenu_, toolsMenu_}; }
    AssetEditor& editor() const;
    LivePhone& phone() const { return *phone_; }

    /// For a trial the phone takes the whole page.
    void setTrial(bool isTrial);
    bool isTrial() const { return isTrial_; }

    QStringList saveLayout() const;
    void restoreLayout(const QStringList& layout);

    QSize sizeHint() const override { return {1340, 680}; }

signals:
    void trialChanged();
    /// The designer has finished moving a divider.
    void layoutMoved();
    /// Something was pasted that only an importer can read.
    void foreignData(const QMimeData* data);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    QWidget* makeAssetPane();
    QWidget* makePhonePane();
    QWidget* makeProblemPane();

    void fillMenus();
    void focusNextPane();

    Document& document_;
    AssetTree* assets_;
    LivePhone* phone_;
    EditorStack* editors_ = nullptr;
    QSplitter* columns_;
    QSplitter* side_;
    QStatusBar* status_;

    QMenu* editMenu_;
    QMenu* assetMenu_;
    QMenu* toolsMenu_;
    QList<QAction*> history_;
    QList<QAction*> pageActions_;
    QAction* trial_ = nullptr;
    bool isTrial_ = false;
};

} // namespace brick::editor
