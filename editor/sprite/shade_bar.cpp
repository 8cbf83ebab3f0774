#include "editor/sprite/shade_bar.h"

#include "editor/sprite/sprite_edits.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/pictures.h"

#include <QActionGroup>
#include <QPainter>

namespace brick::editor {
namespace {

constexpr int kSwatchSize = 16;

QPixmap swatchOf(Pixel shade, const Palette& colours, const QColor& window) {
    constexpr int kDots = 8;
    const Picture dither = dithered(Picture(kDots, kDots, shade));
    QPixmap swatch(kSwatchSize, kSwatchSize);
    QPainter painter(&swatch);
    painter.fillRect(swatch.rect(), chequerBrush(window, kSwatchSize / 4));
    painter.drawImage(swatch.rect(), imageOf(dither, colours));
    painter.setPen(Qt::darkGray);
    painter.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
    return swatch;
}

} // namespace

ShadeBar::ShadeBar(Drawing& drawing) : ToolRow(tr("Shades")) {
    setIconSize({kSwatchSize, kSwatchSize});
    auto* group = new QActionGroup(this);
    const auto add = [&](Pixel shade, const char* name, const QString& text, const QString& hint) {
        // The digit keys in their order on the keyboard.
        const auto key = Qt::Key(Qt::Key_0 + (group->actions().size() + 1) % 10);
        shades_[int(shade)] =
            group->addAction(makeToggle(this, {name, text, key, hint, false}, [&drawing, shade](bool isOn) {
                Pen pen = drawing.pen();
                if (isOn && std::exchange(pen.ink, shade) != shade)
                    drawing.setPen(pen);
            }));
    };
    add(Pixel::Ink, "ink", tr("Ink"), tr("Dots that are on."));
    add(Pixel::Paper, "paper", tr("Paper"), tr("Dots that are off, and hide what lies behind."));
    add(Pixel::Clear, "transparent", tr("Transparent"), tr("Dots that show what lies behind."));
    for (int eighths = 1; eighths < int(Pixel::Ink); ++eighths)
        add(Pixel(eighths), "grey", tr("Grey %1/8").arg(eighths),
            tr("The phone shows a grey as a pattern of dots."));

    const auto follow = [this, &drawing] { shades_[int(drawing.pen().ink)]->setChecked(true); };
    connect(&drawing, &Drawing::penChanged, this, follow);
    follow();
}

void ShadeBar::setColours(const Palette& colours) {
    if (std::exchange(colours_, colours) == colours)
        return;
    for (int shade = 0; shade < int(shades_.size()); ++shade)
        shades_[shade]->setIcon(swatchOf(Pixel(shade), colours, palette().color(QPalette::Window)));
}

} // namespace brick::editor
