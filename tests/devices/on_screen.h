#pragma once

// Finds things in a window as a user does: by what can be seen.

#include <QAbstractButton>
#include <QLabel>
#include <QTest>

namespace brick::test {

inline constexpr int kScreenPatienceMs = 60'000;

/// Null unless it is visible.
inline QAbstractButton* buttonIn(const QWidget& window, QStringView text) {
    for (auto* button : window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove(u'&') == text)
            return button;
    return nullptr;
}

/// The visible widget that a screen reader calls so.
template <class Widget>
Widget* namedIn(const QWidget& window, QStringView name) {
    for (auto* widget : window.findChildren<Widget*>())
        if (widget->isVisible() && widget->accessibleName() == name)
            return widget;
    return nullptr;
}

inline QString visibleText(const QWidget& window) {
    QStringList lines;
    for (const auto* label : window.findChildren<QLabel*>())
        if (label->isVisible())
            lines += label->text();
    return lines.join(u'\n');
}

/// Waits for those words. If they do not come, what is there is printed.
inline bool comesToSay(const QWidget& window, QStringView words) {
    if (QTest::qWaitFor([&] { return visibleText(window).contains(words); }, kScreenPatienceMs))
        return true;
    qWarning().noquote() << visibleText(window);
    return false;
}

/// Waits until that button can be pressed, and presses it.
inline bool press(const QWidget& window, QStringView text) {
    const auto isReady = [&] {
        return buttonIn(window, text) != nullptr && buttonIn(window, text)->isEnabled();
    };
    if (!QTest::qWaitFor(isReady, kScreenPatienceMs)) {
        qWarning().noquote() << visibleText(window);
        return false;
    }
    QTest::mouseClick(buttonIn(window, text), Qt::LeftButton);
    return true;
}

} // namespace brick::test
