#pragma once

#include <QWidget>

namespace brick::editor {

/// The difficulty of a campaign's stages, in order. A click picks a stage.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    DifficultyCurve();

    /// Zero for a stage that is not solved.
    void setDifficulties(const QList<int>& difficulties);
    void setCurrent(int place);

signals:
    void picked(int place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointOf(int place, int difficulty) const;

    QList<int> difficulties_;
    int current_ = -1;
};

} // namespace brick::editor
