#pragma once

#include "editor/grid/drawing.h"

#include <QWidget>

class QComboBox;

namespace brick::editor {

/// The size of the brush; or, for the text tool, the font and its scale.
class PenOptions : public QWidget {
    Q_OBJECT

public:
    explicit PenOptions(Drawing& drawing);

    /// Offers the pack's fonts, and the built-in ones that it plays with.
    void showFontsOf(const Pack& pack);
    void growBrush(int by);

signals:
    /// The keyboard should go back to the drawing.
    void chosen();

private:
    void changePen();

    Drawing& drawing_;
    Assets<SpriteArt> fonts_;
    QComboBox* brush_;
    QComboBox* font_;
    QComboBox* scale_;
};

} // namespace brick::editor
