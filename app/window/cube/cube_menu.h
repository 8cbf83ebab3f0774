#pragma once

#include <QObject>
#include <QPointer>

#include <memory>

class QAction;
class QMainWindow;
class QMenu;

namespace brick::cube {
class CubeView;
class ShowRunner;
} // namespace brick::cube

namespace brick::editor {
class AssetEditor;
class Document;
} // namespace brick::editor

namespace brick::emulator {
class Preferences;
}

namespace brick::app {

class CubePanel;

/// The Cube menu and what its actions do. The page, the ornament, the editor and Live design all show one
/// game, and each is built when it is first wanted.
class CubeMenu : public QObject {
    Q_OBJECT

public:
    /// Fills `menu`, and becomes a child of `window`.
    CubeMenu(QMainWindow& window, QMenu& menu, editor::Document& document,
             emulator::Preferences& preferences);
    ~CubeMenu() override;

    QWidget* makePage();
    /// The real cube's part of the Devices page.
    QWidget* panel();
    /// Lights the cube in `editor`, if it has one.
    void serve(editor::AssetEditor& editor);

signals:
    void notice(const QString& message);
    /// The pack's cube is now the current asset.
    void editingBegan();
    void panelWanted();
    void pageWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    cube::ShowRunner& runner();

    void edit();
    void showOrnament(bool isShown);
    void saveGif();

    QMainWindow& window_;
    editor::Document& document_;
    emulator::Preferences& preferences_;
    cube::ShowRunner* runner_ = nullptr;
    CubePanel* panel_ = nullptr;
    /// The page's and the editor's.
    QList<QPointer<cube::CubeView>> views_;
    /// It has no parent, so that it stays when the window is minimised.
    std::unique_ptr<cube::CubeView> ornament_;
    QAction* ornamentAction_;
    QAction* editAction_;
    QAction* flashAction_;
    QAction* liveAction_;
};

} // namespace brick::app
