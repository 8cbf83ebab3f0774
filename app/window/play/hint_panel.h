#pragma once

#include "app/window/play/hints.h"

#include <QWidget>

namespace brick::app {

/// Shows Hints over the phone's backdrop. It is painted only when they change.
class HintPanel : public QWidget {
    Q_OBJECT

public:
    /// A card beside the phone, a strip under it, or the heading alone.
    enum class Shape { Card, Strip, Heading };

    explicit HintPanel(QWidget* parent);

    const Hints& hints() const { return hints_; }
    void setHints(const Hints& hints);
    void setShape(Shape shape);
    /// A notice lies over the strip, whose text then makes way.
    void setCovered(bool isCovered);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCard(QPainter& painter) const;
    void paintStrip(QPainter& painter) const;
    void paintCaps(QPainter& painter, const Hint& hint, QPoint corner) const;
    int widthOfCap(const Hint::Cap& cap) const;
    int widthOfCaps(const Hint& hint) const;
    int capHeight() const { return fontMetrics().height() + 7; }

    Hints hints_;
    Shape shape_ = Shape::Card;
    bool isCovered_ = false;
};

} // namespace brick::app
