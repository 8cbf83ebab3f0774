#pragma once

#include <QWidget>

namespace brick::editor {

/// A tool bar that goes on in a second line where QToolBar would hide its last buttons. Each action that is
/// added gets a button.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    explicit ToolRow(const QString& name, const QList<QAction*>& actions = {});

    void setIconSize(QSize size) { iconSize_ = size; }
    QSize iconSize() const { return iconSize_; }
    /// A label stays in one line with what follows it.
    void addWidget(QWidget* widget);
    void addSeparator();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void actionEvent(QActionEvent* event) override;

private:
    struct Item {
        QWidget* widget;
        /// None for a widget that was added as it is.
        QAction* action = nullptr;
    };

    /// The rectangle of each item in a row of that width. It is empty for an item that is not shown.
    /// Each action's button is `squeeze` pixels narrower than it would like.
    QList<QRect> placesWithin(int width, int squeeze = 0) const;
    void arrange();

    QList<Item> items_;
    QSize iconSize_{20, 20};
    int height_ = 0;
};

} // namespace brick::editor
