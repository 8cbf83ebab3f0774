#include "editor/widgets/fold.h"

#include "editor/widgets/icons.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFormLayout>
#include <QPainter>

namespace brick::editor {

void paintFoldArrow(QPainter& painter, QPointF centre, bool isOpen, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(centre);
    painter.rotate(isOpen ? 90 : 0);
    painter.drawPolyline(QPolygonF({{-2, -4}, {2, 0}, {-2, 4}}));
    painter.restore();
}

QWidget* makeColumn(const QWidgetList& widgets) {
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    return column->parentWidget();
}

QFormLayout* makeForm() {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    return form;
}

class Fold::Title final : public QAbstractButton {
public:
    Title() {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor ink = palette().color(QPalette::WindowText);

        painter.fillRect(rect(), faded(ink, underMouse() ? 34 : 18));
        if (hasFocus()) {
            painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
            painter.drawRect(rect().adjusted(1, 1, -1, -1));
        }

        QFont bold = font();
        bold.setBold(true);
        QRect room = rect().adjusted(22, 0, -8, 0);
        painter.setFont(bold);
        painter.setPen(ink);
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(text()) + 10);
        if (!isChecked()) {
            painter.setFont(font());
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                             fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, room.width()));
        }
        paintFoldArrow(painter, {11, height() / 2.0}, isChecked(), ink);
    }
};

Fold::Fold(const QString& key, const QString& title, State state, Builder build)
    : title_(new Title), build_(std::move(build)) {
    title_->setObjectName(key);
    title_->setText(title);
    title_->setChecked(state == State::Open);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(title_);
    setFocusProxy(title_);
    connect(title_, &QAbstractButton::toggled, this, &Fold::showBody);
}

Fold::Fold(const QString& key, const QString& title, State state, QWidget* body)
    : Fold(key, title, state, [body] { return body; }) {
    body->setParent(this);
    body->hide();
}

QAbstractButton& Fold::toggle() const {
    return *title_;
}

void Fold::setSummary(const QString& summary) {
    if (summary == title_->accessibleDescription())
        return;
    title_->setAccessibleDescription(summary);
    title_->update();
}

void Fold::showEvent(QShowEvent* /*event*/) {
    // The keyboard may have been given to the panel before it had a field to take it.
    const bool passesFocusOn = body_ == nullptr && window()->focusWidget() == title_;
    showBody();
    if (passesFocusOn)
        setFocus();
}

void Fold::showBody() {
    if (body_ == nullptr && title_->isChecked() && isVisible()) {
        body_ = build_();
        body_->setContentsMargins(8, 8, 8, 8);
        layout()->addWidget(body_);
        // Being the newest, its fields would come last in the window's order of Tab.
        QWidget* previous = title_;
        for (QWidget* field : body_->findChildren<QWidget*>()) {
            if ((field->focusPolicy() & Qt::TabFocus) == 0 || field->focusProxy() != nullptr ||
                field->window() != window())
                continue;
            firstField_ = previous == title_ ? field : firstField_;
            setTabOrder(std::exchange(previous, field), field);
        }
    }
    if (body_ == nullptr)
        return;
    body_->setVisible(title_->isChecked());
    setFocusProxy(title_->isChecked() && firstField_ != nullptr ? firstField_ : title_);
}

} // namespace brick::editor
