#include "app/terminal/text_screen.h"

#include "core/engine/tint.h"

#include <QStringList>

namespace brick::app {
namespace {

/// Indexed by Block::quadrants.
constexpr std::array kBlockCharacters{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                      "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};
constexpr int kHelpWidth = 30;

QByteArray cursorTo(int column, int row) {
    return "\x1b[" + QByteArray::number(row + 1) + ';' + QByteArray::number(column + 1) + 'H';
}

/// The nearest of xterm's 6x6x6 cube and 24 greys. The sixteen before them vary with the user's theme.
int indexedColour(Colour colour) {
    const auto distance = [colour](int index) {
        const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
        const int cube = index - 16;
        const int grey = 8 + 10 * (index - 232);
        const int red = colour.red - (index < 232 ? level(cube / 36) : grey);
        const int green = colour.green - (index < 232 ? level(cube / 6 % 6) : grey);
        const int blue = colour.blue - (index < 232 ? level(cube % 6) : grey);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    };
    int best = 16;
    for (int index = best + 1; index < 256; ++index)
        best = distance(index) < distance(best) ? index : best;
    return best;
}

} // namespace

QByteArray TextScreen::reset(QSize terminal) {
    const QByteArray clear = "\x1b[0m\x1b[2J";
    foreground_.reset();
    background_.reset();
    blocks_.clear();
    size_ = terminal.width() >= kHalfBlockSize.width() ? kHalfBlockSize : kQuadrantSize;
    if (terminal.width() < size_.width() || terminal.height() < size_.height())
        return clear + cursorTo(0, 0) +
               tr("The terminal is %1x%2.\nBrickphone needs %3x%4.")
                   .arg(terminal.width())
                   .arg(terminal.height())
                   .arg(kQuadrantSize.width())
                   .arg(kQuadrantSize.height())
                   .toUtf8();
    blocks_.resize(size_.width() * size_.height());
    const bool hasHelpBeside = terminal.width() >= size_.width() + kHelpWidth;
    origin_ = {(terminal.width() - size_.width() - (hasHelpBeside ? kHelpWidth : 0)) / 2,
               (terminal.height() - size_.height()) / 2};
    return clear + helpText(terminal);
}

QByteArray TextScreen::helpText(QSize terminal) const {
    constexpr int kMargin = 3;
    const QStringList lines{tr("Arrows, WASD: steer"), tr("Enter: select"), tr("Esc: back"),
                            tr("Space: pause"), tr("Q: quit")};
    QByteArray bytes;
    if (terminal.width() >= size_.width() + kHelpWidth) {
        for (int line = 0; line < lines.size(); ++line)
            bytes += cursorTo(origin_.x + size_.width() + kMargin, origin_.y + 1 + line) +
                     lines[line].left(kHelpWidth - kMargin).toUtf8();
    } else if (const QString line = lines.join(u"  "); terminal.height() > size_.height()) {
        bytes += cursorTo(origin_.x, origin_.y + size_.height()) + line.left(size_.width() - 1).toUtf8();
    }
    return bytes;
}

TextScreen::Block TextScreen::blockAt(int column, int row, const Canvas& frame, const Scene& scene,
                                      const Palette& palette) const {
    const int dotsAcross = Canvas::kWidth / size_.width();
    const Point corner{column * dotsAcross, 2 * row};
    Block block{.quadrants = 0, .paper = palette.paper};
    for (int quadrant = 0; quadrant < 4; ++quadrant)
        block.quadrants |= int(frame.isInk(corner + Point{quadrant % 2 * (dotsAcross - 1), quadrant / 2}))
                           << quadrant;
    if (block.quadrants != 0)
        block.ink = inkAt(palette, scene, corner);
    return block;
}

void TextScreen::setColour(QByteArray& bytes, int selector, Colour colour,
                           std::optional<Colour>& current) const {
    if (std::exchange(current, colour) == colour)
        return;
    bytes += (depth_ == ColourDepth::TrueColour
                  ? QString::asprintf("\x1b[%d;2;%d;%d;%dm", selector, colour.red, colour.green, colour.blue)
                  : QString::asprintf("\x1b[%d;5;%dm", selector, indexedColour(colour)))
                 .toLatin1();
}

QByteArray TextScreen::update(const Canvas& frame, const Scene& scene, const Palette& palette) {
    constexpr int kForeground = 38;
    constexpr int kBackground = 48;
    QByteArray bytes;
    for (int row = 0; fits() && row < size_.height(); ++row) {
        int cursor = -1;
        for (int column = 0; column < size_.width(); ++column) {
            const Block block = blockAt(column, row, frame, scene, palette);
            if (std::exchange(blocks_[row * size_.width() + column], block) == block)
                continue;
            if (std::exchange(cursor, column + 1) != column)
                bytes += cursorTo(origin_.x + column, origin_.y + row);
            if (block.quadrants != 0)
                setColour(bytes, kForeground, block.ink, foreground_);
            setColour(bytes, kBackground, block.paper, background_);
            bytes += kBlockCharacters[block.quadrants];
        }
    }
    return bytes;
}

} // namespace brick::app
