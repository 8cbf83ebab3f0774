#pragma once

#include <QWidget>

namespace brick::editor {

/// Shows how a set of scores is spread, and their median.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram();

    void setScores(std::vector<int> scores);
    /// The games in each bar, from a score of 0 up.
    const std::vector<int>& counts() const { return counts_; }

    QSize minimumSizeHint() const override { return {120, 3 * fontMetrics().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> counts_;
    int pointsPerBar_ = 1;
    int median_ = 0;
};

} // namespace brick::editor
