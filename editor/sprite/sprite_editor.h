#pragma once

#include "editor/grid/grid_editor.h"

#include <QTimer>

namespace brick::editor {

class FrameStrip;
class SampleView;
class ShadeBar;
class SpriteProperties;

/// One frame on the grid, over the strip of all frames and beside a sample.
class SpriteEditor : public GridEditor {
    Q_OBJECT

public:
    explicit SpriteEditor(Document& document);

    int frame() const { return frame_; }
    void setFrame(int frame);

    /// As if the sample were at its smallest, which it becomes when room is short.
    QSize minimumSizeHint() const override;

protected:
    void refresh() override;
    Result<> store(const Sheet& sheet, const QString& text, Step step) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QList<QAction*> makeFrameActions();
    void enableFrameActions();
    void fitSidePanel();
    void goToChangedFrame(const SpriteArt& art);
    void change(const SpriteArt& art, const QString& text, int frame);
    void addFrame(const Picture& picture);
    void addGlyphs();
    void moveFrame(int by);
    void stepFrame(int by);
    void showSample();
    void paintOnionSkin(QPainter& painter) const;

    /// The sprite as it was last shown, and its place in the pack.
    SpriteArt art_;
    int index_ = -1;
    int frame_ = 0;

    /// Playback runs in the sample, so that drawing can go on meanwhile.
    QTimer playback_;
    int playedFrame_ = 0;

    ShadeBar* shades_;
    FrameStrip* strip_;
    SampleView* sample_;
    SpriteProperties* properties_;
    struct {
        QAction *add, *duplicate, *remove, *earlier, *later, *derive, *onion, *play;
    } actions_{};
};

} // namespace brick::editor
