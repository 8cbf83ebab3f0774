#pragma once

#include "pack/pack.h"

#include <QListWidget>

namespace brick::editor {

/// A sprite's frames in a row, each named for what it stands for.
class FrameStrip : public QListWidget {
    Q_OBJECT

public:
    FrameStrip();

    /// `chosen` starts with the frame that is on the grid. Signals nothing.
    void showFrames(const SpriteArt& art, const Palette& colours, const QList<int>& chosen);
    void showFrames(const SpriteArt& art, const Palette& colours, int current) {
        showFrames(art, colours, QList{current});
    }
    void setThumbnailHeight(int height);

signals:
    /// Never empty, and with the current frame first.
    void framesChosen(const QList<int>& frames);
    void deletePressed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    static QString labelOf(const SpriteArt& art, int frame);
    void announceChoice();

    int thumbnailHeight_ = 0;
    /// What the thumbnails show, so that a stroke redraws only its own.
    QList<Picture> shown_;
    Palette colours_;
    bool isAnnouncing_ = false;
};

} // namespace brick::editor
