#pragma once

#include "editor/grid/grid_editor.h"
#include "editor/workspace/workspace.h"
#include "emulator/preferences.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTest>

namespace brick::test {

/// The visible child of that object name or accessible name.
template <class Widget>
Widget& named(QWidget& parent, const char* name) {
    for (Widget* widget : parent.findChildren<Widget*>())
        if (widget->isVisible() &&
            (widget->objectName() == QLatin1String(name) || widget->accessibleName() == QLatin1String(name)))
            return *widget;
    qFatal("no widget is named %s", name);
}

/// In the built-in pack.
inline AssetId spriteFor(SpriteRole role) {
    const auto sprites = editor::Document().pack().sprites;
    const auto found =
        std::ranges::find(sprites, role, [](const auto& sprite) { return sprite.content.role; });
    return {AssetKind::Sprite, int(found - sprites.begin())};
}

/// A workspace in a window, worked through the window system as a person would.
struct Desk {
    using Extender = void (*)(editor::AssetEditor&, editor::Document&);

    explicit Desk(AssetId asset = {AssetKind::Maze, 0}, Extender extender = nullptr) : extend(extender) {
        preferences.change([](emulator::Options& options) { options.isMuted = true; });
        document.setCurrent(asset);
        window.setCentralWidget(workspace);
        for (QMenu* menu : workspace->menus())
            window.menuBar()->addMenu(menu);
        window.resize(1366, 720);
        window.show();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("the window never became active");
        workspace->setFocus();
        settle();
    }

    void keys(std::initializer_list<QKeyCombination> presses) {
        for (const QKeyCombination press : presses)
            QTest::keyClick(window.windowHandle(), press.key(), press.keyboardModifiers());
    }

    /// Replaces what a field holds.
    void type(QWidget& field, const char* text) {
        field.setFocus();
        keys({Qt::CTRL | Qt::Key_A});
        QTest::keyClicks(QApplication::focusWidget(), QLatin1String(text));
        keys({Qt::Key_Return});
    }

    void mouse(QTest::MouseAction action, const QWidget& widget, QPoint at,
               Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseEvent(action, window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button,
                          modifiers, widget.mapTo(&window, at));
    }

    void drag(const QWidget& widget, const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton) {
        mouse(QTest::MousePress, widget, path.first(), button);
        for (const QPoint at : path.mid(1))
            mouse(QTest::MouseMove, widget, at);
        mouse(QTest::MouseRelease, widget, path.last(), button);
    }

    void click(const QWidget& widget) { drag(widget, {{8, widget.height() / 2}}); }

    /// Opens the panel of that key.
    void unfold(const char* key) {
        named<QAbstractButton>(window, key).setChecked(true);
        settle();
    }

    /// Each turn of the event loop takes a change of size one layout further.
    static void settle() {
        for (int turn = 0; turn < 12; ++turn)
            QApplication::processEvents();
    }

    SpriteArt sprite() const { return document.chosen<SpriteArt>().content; }
    editor::GridView& grid() const { return static_cast<editor::GridEditor&>(workspace->editor()).grid(); }
    QPoint at(Point cell) const { return grid().rectOf({cell.x, cell.y, 1, 1}).center(); }

    void stroke(const QList<Point>& cells, Qt::MouseButton button = Qt::LeftButton) {
        QList<QPoint> path;
        for (const Point cell : cells)
            path += at(cell);
        drag(grid(), path, button);
    }

    editor::Document document;
    emulator::Preferences preferences;
    Extender extend;
    QMainWindow window;
    editor::Workspace* workspace =
        new editor::Workspace(document, preferences, [this](editor::AssetEditor& editor) {
            if (extend != nullptr)
                extend(editor, document);
        });
};

} // namespace brick::test
