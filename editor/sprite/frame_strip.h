#pragma once

#include "pack/pack.h"

#include <QListWidget>

namespace brick::editor {

/// A sprite's frames in a row, each named for what it stands for.
class FrameStrip : public QListWidget {
    Q_OBJECT

public:
    FrameStrip();

    /// Signals nothing.
    void showFrames(const SpriteArt& art, const Palette& colours, int current);

private:
    static QString labelOf(const SpriteArt& art, int frame);

    /// What the thumbnails show, so that a stroke redraws only its own.
    QList<Picture> shown_;
    Palette colours_;
};

} // namespace brick::editor
