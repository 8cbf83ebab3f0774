#pragma once

#include "editor/grid/grid_editor.h"

class QComboBox;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace brick::editor {

class FrameStrip;

/// The grid, whose cells are tiles, over the tiles to draw with and the map's own settings.
class MapEditor : public GridEditor {
    Q_OBJECT

public:
    explicit MapEditor(Document& document);

protected:
    void refresh() override;
    Result<> store(const Sheet& sheet, const QString& text, Step step) override;

private:
    QWidget* makeSettings();
    QWidget* makeTileSettings();
    GameMap map() const { return document().chosen<GameMap>().content; }
    MapTile penTile() const { return MapTile(drawing().pen().ink); }
    void placeObject(Point cell, Drawing::Button button);
    void showPenTile();
    void paintTiles(QPainter& painter) const;
    void paintObjects(QPainter& painter) const;

    FrameStrip* tiles_;
    QComboBox* sprite_;
    QSpinBox* columns_;
    QSpinBox* rows_;
    QLineEdit* objectName_;
    std::array<QToolButton*, MapView::kFlagCount> flags_{};
    /// For each frame of the map's sprite.
    QList<QImage> images_;
};

} // namespace brick::editor
