#include "app/window/play/hint_panel.h"

#include "editor/widgets/icons.h"
#include "support/literals.h"
#include "support/theme/theme.h"

#include <QPainter>

namespace brick::app {
namespace {

constexpr int kCapSpacing = 3;

} // namespace

HintPanel::HintPanel(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Key hints"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void HintPanel::setHints(const Hints& hints) {
    if (std::exchange(hints_, hints) == hints)
        return;
    QStringList lines(hints.heading);
    for (const Hint& hint : hints.rows) {
        QStringList keys;
        for (const Hint::Cap& cap : hint.caps)
            keys += cap.title;
        lines += keys.join(u' ') + u": "_s + hint.meaning;
    }
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void HintPanel::setShape(Shape shape) {
    shape_ = shape;
    update();
}

void HintPanel::setCovered(bool isCovered) {
    isCovered_ = isCovered;
    update();
}

void HintPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (shape_ == Shape::Card) {
        paintCard(painter);
    } else if (shape_ == Shape::Strip) {
        paintStrip(painter);
    } else {
        QRect sign(0, 0, fontMetrics().horizontalAdvance(hints_.heading) + 2 * theme::kMargin, capHeight());
        sign.moveCenter(rect().center());
        theme::paintBox(painter, sign, capHeight() / 2.0, palette().highlight().color());
        painter.setPen(palette().highlightedText().color());
        painter.drawText(sign, Qt::AlignCenter, hints_.heading);
    }
}

void HintPanel::paintCard(QPainter& painter) const {
    constexpr int kPadding = 16;
    const int rowHeight = capHeight() + 9;
    // Those that do not fit are left off the end.
    const int rows = std::min(int(hints_.rows.size()), (height() - 2 * theme::kMargin) / rowHeight - 1);
    const QRect card(theme::kMargin, 0, width() - 2 * theme::kMargin,
                     (rows + 1) * rowHeight + theme::kMargin);
    theme::paintBox(painter, card, 12, editor::faded(palette().alternateBase().color(), 158),
                    editor::faded(palette().windowText().color(), 26));

    QRect row(card.x() + kPadding, theme::kGap, card.width() - 2 * kPadding, capHeight());
    painter.setPen(palette().highlight().color());
    painter.drawText(row, Qt::AlignVCenter, hints_.heading);
    for (const Hint& hint : hints_.rows.first(std::max(rows, 0))) {
        row.translate(0, rowHeight);
        const int left = row.right() + 1 - widthOfCaps(hint);
        painter.setPen(palette().windowText().color());
        painter.drawText(
            row, Qt::AlignVCenter,
            fontMetrics().elidedText(hint.meaning, Qt::ElideRight, left - row.x() - kCapSpacing));
        paintCaps(painter, hint, {left, row.y()});
    }
}

void HintPanel::paintStrip(QPainter& painter) const {
    constexpr int kBetweenHints = 18;
    const QColor ground = theme::isDark(palette()) ? palette().dark().color() : palette().window().color();
    painter.fillRect(rect(), ground);
    painter.fillRect(0, 0, width(), 1, editor::faded(palette().windowText().color(), 31));
    if (isCovered_)
        return;

    const auto widthOf = [this](const Hint& hint) {
        return kBetweenHints + widthOfCaps(hint) + theme::kGap +
               fontMetrics().horizontalAdvance(hint.meaning);
    };
    const int headingWidth = fontMetrics().horizontalAdvance(hints_.heading);
    int total = headingWidth;
    qsizetype count = 0;
    while (count < hints_.rows.size() && total + widthOf(hints_.rows[count]) <= width() - 2 * theme::kGap)
        total += widthOf(hints_.rows[count++]);

    QRect rest((width() - total) / 2, (height() - capHeight()) / 2, width(), capHeight());
    painter.setPen(palette().highlight().color());
    painter.drawText(rest, Qt::AlignVCenter, hints_.heading);
    rest.translate(headingWidth, 0);
    for (const Hint& hint : hints_.rows.first(count)) {
        paintCaps(painter, hint, rest.topLeft() + QPoint(kBetweenHints, 0));
        painter.setPen(palette().windowText().color());
        painter.drawText(rest.translated(kBetweenHints + widthOfCaps(hint) + theme::kGap, 0),
                         Qt::AlignVCenter, hint.meaning);
        rest.translate(widthOf(hint), 0);
    }
}

void HintPanel::paintCaps(QPainter& painter, const Hint& hint, QPoint corner) const {
    const bool isDark = theme::isDark(palette());
    const QColor ink = palette().windowText().color();
    const QColor face =
        isDark ? theme::mix(palette().alternateBase().color(), ink, 0.14) : palette().base().color();
    for (const Hint::Cap& cap : hint.caps) {
        const QRectF box(corner, QSizeF(widthOfCap(cap), capHeight()));
        theme::paintBox(painter, box.translated(0, 2), theme::kControlRadius,
                        QColor(0, 0, 0, isDark ? 120 : 50));
        theme::paintBox(painter, box, theme::kControlRadius, face, theme::mix(face, ink, 0.18));
        painter.setPen(QPen(ink, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (cap.turns) {
            // Drawn rather than typed: a font that lacks arrows would start a slow search for one that has
            // them.
            const QPolygonF arrow({{0, 4.5}, {0, -4.5}, {-3.5, -1}, {0, -4.5}, {3.5, -1}});
            painter.drawPolyline(QTransform::fromTranslate(box.center().x(), box.center().y())
                                     .rotate(90 * *cap.turns)
                                     .map(arrow));
        } else {
            painter.drawText(box, Qt::AlignCenter, cap.title);
        }
        corner.rx() += widthOfCap(cap) + kCapSpacing;
    }
}

int HintPanel::widthOfCap(const Hint::Cap& cap) const {
    return std::max(capHeight(), cap.turns ? 0 : fontMetrics().horizontalAdvance(cap.title) + 14);
}

int HintPanel::widthOfCaps(const Hint& hint) const {
    int total = -kCapSpacing;
    for (const Hint::Cap& cap : hint.caps)
        total += widthOfCap(cap) + kCapSpacing;
    return total;
}

} // namespace brick::app
