#pragma once

#include <QEvent>

namespace brick::editor {

/// Scrolling a form must not change the values that pass under the mouse.
template <class Control>
class IgnoringWheel : public Control {
public:
    IgnoringWheel() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::Wheel || this->hasFocus())
            return Control::event(event);
        event->ignore();
        return false;
    }
};

} // namespace brick::editor
