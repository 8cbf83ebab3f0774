#pragma once

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace brick::app {

/// A slider that goes straight to where it is clicked, and can be dragged on from there.
class SeekSlider : public QSlider {
public:
    SeekSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        // A style that does not give that meaning to the left button gives it to the middle one.
        const auto jumping =
            Qt::MouseButtons::fromInt(style()->styleHint(QStyle::SH_Slider_AbsoluteSetButtons));
        if (event->button() != Qt::LeftButton || jumping.testFlag(Qt::LeftButton))
            return QSlider::mousePressEvent(event);
        QMouseEvent jump(event->type(), event->position(), event->globalPosition(), Qt::MiddleButton,
                         Qt::MiddleButton, event->modifiers());
        QSlider::mousePressEvent(&jump);
    }
};

} // namespace brick::app
