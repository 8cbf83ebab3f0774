#pragma once

#include "editor/grid/grid_editor.h"

namespace brick::editor {

class PenOptions;
class SampleView;
class ShadeBar;
class SpriteProperties;
class Timeline;

/// One frame on the grid, over the timeline of all frames.
class SpriteEditor : public GridEditor {
    Q_OBJECT

public:
    explicit SpriteEditor(Document& document);

    int frame() const;
    void setFrame(int frame);

protected:
    void refresh() override;
    Result<> store(const Sheet& sheet, const QString& text, Step step) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void leaveFrames(const QList<int>& next);
    void enterFrames();
    void showFrame();
    void paintGreyMarks(QPainter& painter) const;
    void paintOnionSkin(QPainter& painter) const;

    /// The sprite as it was last shown.
    SpriteArt art_;
    /// Text that is being typed moves to the frames that are chosen meanwhile.
    std::optional<Lettering> carriedText_;

    ShadeBar* shades_;
    PenOptions* penOptions_;
    Timeline* timeline_;
    SampleView* sample_;
    SpriteProperties* properties_;
};

} // namespace brick::editor
