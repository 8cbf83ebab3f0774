#include "editor/maze/tile_bar.h"

#include "editor/maze/maze_art.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/pictures.h"
#include "support/literals.h"

#include <QActionGroup>
#include <QLabel>
#include <QPainter>
#include <QShortcut>

namespace brick::editor {
namespace {

/// X, Y or a double arrow in the corner. It is drawn in lines, since a font for it would delay the start.
void paintSign(QPixmap& icon, Tile tile) {
    QPainter painter(&icon);
    painter.translate(QPointF(icon.width(), icon.height()) / icon.devicePixelRatio() - QPointF(5.5, 5.5));
    painter.fillRect(QRectF(-5.5, -5.5, 11, 11), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 1.2));
    painter.rotate(tile == Tile::PatrollerDown ? 90 : 0);
    if (tile == Tile::ShutterX)
        painter.drawLines(QList<QLine>{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
    else if (tile == Tile::ShutterY)
        painter.drawLines(QList<QLine>{{-3, -3, 0, 0}, {3, -3, 0, 0}, {0, 0, 0, 3}});
    else
        painter.drawLines(
            QList<QLine>{{-4, 0, 4, 0}, {-4, 0, -2, -2}, {-4, 0, -2, 2}, {4, 0, 2, -2}, {4, 0, 2, 2}});
}

} // namespace

TileBar::TileBar() : ToolRow(tr("Tiles")) {
    using enum Tile;
    setIconSize({24, 24});
    addKind({{Pixel::Ink, tr("Wall")}}, tr("Alt and a click on the maze picks what a cell holds."));
    addKind({{inkOf(Food), tr("Placed food")}}, tr("Eaten once. A maze with any has no random food."));
    addKind({{inkOf(Exit), tr("Exit")}},
            tr("Opens when the placed food is gone or the stage's goal is met. Entering it wins."));
    addKind({{inkOf(Key), tr("Key")}}, tr("Taken by entering."));
    addKind({{inkOf(Door), tr("Door")}}, tr("Blocks until every key is taken."));
    addKind({{inkOf(PortalA), tr("Portal A")},
             {inkOf(PortalB), tr("Portal B")},
             {inkOf(PortalC), tr("Portal C")}},
            tr("Place two. A step into one lands beyond the other, with the same heading."));
    addKind({{inkOf(OneWayRight), tr("One way, right")},
             {inkOf(OneWayDown), tr("One way, down")},
             {inkOf(OneWayLeft), tr("One way, left")},
             {inkOf(OneWayUp), tr("One way, up")}},
            tr("Entered only with that heading, and left with any."));
    addKind({{inkOf(ShutterX), tr("Shutter X, open at first")},
             {inkOf(ShutterY), tr("Shutter Y, shut at first")}},
            tr("Opens and shuts by turns. It never harms the body."));
    addKind(
        {{inkOf(PatrollerAcross), tr("Patroller, across")}, {inkOf(PatrollerDown), tr("Patroller, down")}},
        tr("Walks to and fro at half the snake's pace, and blocks the head."));
    auto* group = new QActionGroup(this);
    for (const auto& [ink, button] : std::as_const(buttons_))
        group->addAction(button);
    showInk(Pixel::Ink);
}

void TileBar::addKind(const QList<Variant>& variants, const QString& rule) {
    const QString digit = QString::number(++kinds_);
    auto* label = new QLabel(digit);
    label->setContentsMargins(kinds_ == 1 ? 2 : 8, 0, 1, 0);
    label->setForegroundRole(QPalette::PlaceholderText);
    addWidget(label);

    QList<QAction*> buttons;
    for (const Variant& variant : variants) {
        QAction* button = buttons.emplace_back(addAction(variant.name));
        button->setCheckable(true);
        button->setToolTip(u"%1 (%2)"_s.arg(variant.name, digit));
        button->setStatusTip(u"%1. %2"_s.arg(variant.name, rule));
        connect(button, &QAction::triggered, this, [this, button, ink = variant.ink] {
            emit inkChosen(ink);
            showHint(this, button->statusTip());
        });
        buttons_.emplace_back(variant.ink, button);
    }
    connect(new QShortcut(QKeySequence(digit), this), &QShortcut::activated, this, [buttons] {
        const auto current = std::ranges::find_if(buttons, &QAction::isChecked);
        buttons.value(current - buttons.begin() + 1, buttons.first())->trigger();
    });
}

void TileBar::showArtOf(const Document& document) {
    const Palette colours = document.chosenPalette();
    if (const std::pair art{document.pack().sprites, colours}; std::exchange(shown_, art) == art)
        return;
    for (const auto& [ink, button] : std::as_const(buttons_)) {
        const Tile tile = tileOf(ink);
        const QImage art = imageOf(ink == Pixel::Ink ? std::nullopt : std::optional(tile),
                                   document.compiled().view(), colours);
        // A dot of paper all round, or the art would run into the button's edge.
        QImage framed(art.size() + QSize(2, 2), art.format());
        framed.fill(toQColor(colours.paper));
        QPainter(&framed).drawImage(1, 1, art);
        QPixmap icon = tileOf(framed, iconSize(), toQColor(colours.paper));
        // These pairs share their art.
        if (isShutter(tile) || isPatroller(tile))
            paintSign(icon, tile);
        button->setIcon(untinted(icon));
    }
}

void TileBar::showInk(Pixel ink) {
    for (const auto& [own, button] : std::as_const(buttons_))
        if (own == ink)
            button->setChecked(true);
}

} // namespace brick::editor
