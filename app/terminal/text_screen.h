#pragma once

#include "core/engine/canvas.h"
#include "core/engine/palette.h"
#include "core/engine/scene.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QSize>

#include <optional>
#include <vector>

namespace brick::app {

enum class ColourDepth { TrueColour, Indexed };

/// Shows frames in block characters. It remembers what the terminal shows, and writes only the difference.
class TextScreen {
    Q_DECLARE_TR_FUNCTIONS(TextScreen)

public:
    /// In characters. A half block is one dot wide, and a quadrant two; both are two high.
    static constexpr QSize kHalfBlockSize{Canvas::kWidth, Canvas::kHeight / 2};
    static constexpr QSize kQuadrantSize{Canvas::kWidth / 2, Canvas::kHeight / 2};

    explicit TextScreen(ColourDepth depth) : depth_(depth) {}

    /// The bytes that clear a terminal of this size, and write the help or say that it is too small.
    QByteArray reset(QSize terminal);
    bool fits() const { return !blocks_.empty(); }

    /// The bytes that bring the terminal to this frame.
    QByteArray update(const Canvas& frame, const Scene& scene, const Palette& palette);

private:
    struct Block {
        /// Bits 0 to 3: top left, top right, bottom left, bottom right.
        int quadrants = -1;
        Colour ink;
        Colour paper;

        friend bool operator==(const Block&, const Block&) = default;
    };

    Block blockAt(int column, int row, const Canvas& frame, const Scene& scene, const Palette& palette) const;
    QByteArray helpText(QSize terminal) const;
    void setColour(QByteArray& bytes, int selector, Colour colour, std::optional<Colour>& current) const;

    ColourDepth depth_;
    QSize size_;
    Point origin_;
    std::vector<Block> blocks_;
    std::optional<Colour> foreground_;
    std::optional<Colour> background_;
};

} // namespace brick::app
