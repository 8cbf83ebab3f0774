#include "editor/widgets/tool_row.h"

#include "editor/widgets/icons.h"

#include <QAction>
#include <QActionEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace brick::editor {
namespace {

/// What a button can lose of its padding.
constexpr int kLargestSqueeze = 4;

class ToolSeparator final : public QWidget {
public:
    QSize sizeHint() const override { return {9, 18}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(width() / 2, 0, 1, height(),
                                faded(palette().color(QPalette::WindowText), 50));
    }
};

QSize extentOf(const QList<QRect>& places) {
    QRect all(0, 0, 1, 1);
    for (const QRect& place : places)
        all |= place;
    return all.size();
}

} // namespace

ToolRow::ToolRow(const QString& name, const QList<QAction*>& actions) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addActions(actions);
}

void ToolRow::addWidget(QWidget* widget) {
    widget->setParent(this);
    widget->show();
    items_.append({widget});
}

void ToolRow::addSeparator() {
    addWidget(new ToolSeparator);
}

QSize ToolRow::sizeHint() const {
    const QSize oneLine = extentOf(placesWithin(QWIDGETSIZE_MAX));
    return {oneLine.width(), std::max(oneLine.height(), height_)};
}

QSize ToolRow::minimumSizeHint() const {
    return {extentOf(placesWithin(0)).width(), sizeHint().height()};
}

bool ToolRow::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void ToolRow::actionEvent(QActionEvent* event) {
    QAction* action = event->action();
    if (event->type() == QEvent::ActionAdded) {
        if (action->isSeparator()) {
            addSeparator();
        } else {
            auto* button = new QToolButton;
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            button->setIconSize(iconSize_);
            button->setDefaultAction(action);
            addWidget(button);
        }
        items_.last().action = action;
    }
    const auto item = std::ranges::find(items_, action, &Item::action);
    item->widget->setVisible(action->isVisible() && event->type() != QEvent::ActionRemoved);
    if (event->type() == QEvent::ActionRemoved)
        item->action = nullptr;
}

QList<QRect> ToolRow::placesWithin(int width, int squeeze) const {
    QList<QRect> places;
    int lineHeight = 0;
    for (const Item& item : items_) {
        places += item.widget->isHidden() ? QRect() : QRect({}, item.widget->sizeHint());
        if (item.action != nullptr && !item.action->icon().isNull() && !places.last().isEmpty())
            places.last().adjust(0, 0, -squeeze, 0);
        lineHeight = std::max(lineHeight, places.last().height());
    }
    QPoint at;
    bool followsLabel = false;
    for (qsizetype index = 0; index < places.size(); ++index) {
        QRect& place = places[index];
        if (place.isEmpty())
            continue;
        const bool isLabel = qobject_cast<QLabel*>(items_[index].widget) != nullptr;
        const int needed = place.width() + (isLabel ? places.value(index + 1).width() : 0);
        if (dynamic_cast<ToolSeparator*>(items_[index].widget) != nullptr &&
            at.x() + needed + places.value(index + 1).width() > width) {
            // The end of a line separates well enough.
            place = {};
            at.rx() += needed;
            continue;
        }
        if (!std::exchange(followsLabel, isLabel) && at.x() > 0 && at.x() + needed > width)
            at = {0, at.y() + lineHeight};
        place.moveTo(at + QPoint(0, (lineHeight - place.height()) / 2));
        at.rx() += place.width();
    }
    return places;
}

void ToolRow::arrange() {
    QList<QRect> places = placesWithin(width());
    // Buttons move closer together if that saves a line.
    for (int squeeze = 1; squeeze <= kLargestSqueeze; ++squeeze)
        if (const QList<QRect> closer = placesWithin(width(), squeeze);
            extentOf(closer).height() < extentOf(places).height())
            places = closer;
    for (qsizetype index = 0; index < places.size(); ++index)
        items_[index].widget->setGeometry(places[index]);
    if (const int height = extentOf(places).height(); std::exchange(height_, height) != height)
        updateGeometry();
}

} // namespace brick::editor
