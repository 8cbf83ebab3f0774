#include "editor/playtest/histogram.h"

#include "support/literals.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace brick::editor {
namespace {

constexpr int kMostBars = 24;

/// A round number of points. Bars hold equal numbers of possible scores if it is a multiple of `unit`.
int barWidthFor(int highest, int unit) {
    for (int power = unit;; power *= 10)
        for (const int width : {power, 2 * power, 5 * power})
            if (highest / width < kMostBars)
                return width;
}

} // namespace

Histogram::Histogram() {
    setAccessibleName(tr("Histogram of scores"));
}

void Histogram::setScores(std::vector<int> scores) {
    counts_.clear();
    if (!scores.empty()) {
        std::ranges::sort(scores);
        median_ = scores[scores.size() / 2];
        const int unit = std::accumulate(scores.begin(), scores.end(), 0, std::gcd<int, int>);
        pointsPerBar_ = barWidthFor(scores.back(), std::max(unit, 1));
        counts_.resize(scores.back() / pointsPerBar_ + 1);
        for (const int score : scores)
            ++counts_[score / pointsPerBar_];
    }
    setAccessibleDescription(
        scores.empty()
            ? QString()
            : tr("Scores from %1 to %2, median %3").arg(scores.front()).arg(scores.back()).arg(median_));
    update();
}

bool Histogram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || counts_.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int bars = int(counts_.size());
    const int bar = std::clamp(help->x() * bars / width(), 0, bars - 1);
    QToolTip::showText(help->globalPos(),
                       tr("Games that scored %1 to %2: %3")
                           .arg(bar * pointsPerBar_)
                           .arg((bar + 1) * pointsPerBar_ - 1)
                           .arg(counts_[bar]),
                       this);
    return true;
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int floor = height() - fontMetrics().height() - 2;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawLine(0, floor, width(), floor);
    if (counts_.empty()) {
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, tr("Scores"));
        return;
    }
    const int bars = int(counts_.size());
    const int tallest = std::ranges::max(counts_);
    for (int bar = 0; bar < bars; ++bar) {
        const int left = bar * width() / bars;
        const int rise = (counts_[bar] * floor + tallest - 1) / tallest;
        painter.fillRect(left, floor - rise, (bar + 1) * width() / bars - left - 1, rise,
                         palette().highlight());
    }
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, u"0"_s);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, QString::number(bars * pointsPerBar_));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, tr("Median %1").arg(median_));
}

} // namespace brick::editor
