#pragma once

#include "editor/grid/grid_view.h"
#include "editor/widgets/asset_editor.h"
#include "editor/widgets/tool_row.h"

namespace brick::editor {

/// What the maze, sprite and map editors share: a Drawing, its view, and the commands that work on it.
class GridEditor : public AssetEditor {
    Q_OBJECT

public:
    ~GridEditor() override;

    Drawing& drawing() { return drawing_; }
    const Drawing& drawing() const { return drawing_; }
    GridView& grid() { return *grid_; }

    void pointAt(Point cell) override;

protected:
    /// A subclass lays out toolBar() and grid().
    GridEditor(Document& document, Drawing::Subject subject);

    ToolRow* toolBar() const { return toolBar_; }
    /// Draws with `ink` from now on. A tool that does not draw gives way to the pencil.
    void chooseInk(Pixel ink);
    void changePen(const std::function<void(Pen&)>& change);
    virtual Result<> store(const Sheet& sheet, const QString& text, Step step) = 0;

private:
    QList<QAction*> makeTools();
    QList<QAction*> makePenOptions();
    QList<QAction*> makeClipboardActions();
    QList<QAction*> makeTransforms();
    QList<QAction*> makeShifts();
    QList<QAction*> makeZooms();
    void paste();

    Drawing drawing_;
    GridView* grid_;
    ToolRow* toolBar_;
    QAction* selectTool_ = nullptr;
    QAction* pencilTool_ = nullptr;
};

} // namespace brick::editor
