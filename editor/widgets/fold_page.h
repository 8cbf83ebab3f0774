#pragma once

#include <QScrollArea>

#include <array>

class QBoxLayout;

namespace brick::editor {

/// Holds folds in one or two columns, and scrolls when they do not fit. Where the page is too narrow for two
/// columns, the second goes under the first.
class FoldPage : public QScrollArea {
    Q_OBJECT

public:
    enum class Column { First, Second };

    FoldPage();

    void add(QWidget* fold, Column column = Column::First);

    /// Room for all of it, where QScrollArea stops at 24 lines.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {200, 60}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QBoxLayout* row_;
    std::array<QBoxLayout*, 2> columns_{};
};

} // namespace brick::editor
