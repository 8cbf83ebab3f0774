#pragma once

#include "editor/tune/audition.h"
#include "emulator/buzzer/buzzer.h"
#include "pack/asset_id.h"
#include "support/compiled_pack.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace brick::emulator {
class LcdWidget;
}

namespace brick::editor {

/// An asset as the phone would show or play it.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    /// Everything but a palette is shown in `colours`.
    explicit ImportPreview(const Palette& colours);

    /// `pack` must compile.
    void setAsset(const Pack& pack, AssetId asset);
    void clear();
    /// Of the line under the screen.
    static int captionHeight();
    const Canvas& screen() const { return screen_; }

signals:
    /// In cells for a maze, and else in dots.
    void dragged(QPoint distance);
    void sounded(brick::Tone tone);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int frameCount() const;
    void startFrame();
    void draw();
    void togglePlaying();

    Palette colours_;
    CompiledPack pack_;
    AssetId asset_;
    Canvas screen_;
    /// The frame of a sprite, or the tick of a tune.
    int position_ = 0;
    QList<int> frameTimes_;
    QPoint dragOrigin_;
    QTimer animation_;
    Audition audition_;
    emulator::Buzzer buzzer_;
    emulator::LcdWidget* lcd_;
    QPushButton* play_;
    QLabel* caption_;
};

} // namespace brick::editor
