#pragma once

#include "core/engine/canvas.h"
#include "core/pack/pack_view.h"

#include <QWidget>

namespace brick::editor {

/// A screen that shows one frame of a sprite at work: on a board with every joint of snake and wall, in a few
/// words if it is a font, or else by itself.
Canvas sampleScreen(const PackView& pack, int sprite, int frame);

/// Shows such a screen, dithered as the phone would.
class SampleView : public QWidget {
    Q_OBJECT

public:
    SampleView();

    void setScreen(const Canvas& screen, const Palette& colours);
    const Canvas& screen() const { return screen_; }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The largest whole scale that the width allows.
    QSize screenSize(int width) const;

    Canvas screen_;
    Palette colours_;
};

} // namespace brick::editor
