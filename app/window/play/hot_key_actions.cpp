#include "app/window/play/hot_key_actions.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace brick::app {
namespace {

using namespace emulator;

/// A menu shows such a shortcut, and Qt does not act on it while a page has the focus.
constexpr Qt::ShortcutContext kOnlyShown = Qt::WidgetShortcut;

std::optional<HotKey> hotKeyFor(const QStringList& names, const HotKeyInputs& inputs) {
    for (const QString& name : names)
        for (int index = 0; index < kHotKeyCount; ++index)
            if (inputs[index].contains(name))
                return HotKey(index);
    return std::nullopt;
}

} // namespace

HotKeyActions::HotKeyActions(QWidget& window, const QWidget& page, const Preferences& preferences,
                             const Gamepads& gamepads)
    : QObject(&window), window_(window), page_(page), preferences_(preferences) {
    window.installEventFilter(this);
    connect(&gamepads, &Gamepads::buttonChanged, this, &HotKeyActions::handleButton);
    connect(&preferences, &Preferences::changed, this,
            [this, shown = preferences.options().hotKeys]() mutable {
                if (std::exchange(shown, preferences_.options().hotKeys) != preferences_.options().hotKeys)
                    for (int index = 0; index < kHotKeyCount; ++index)
                        showKey(index);
            });
}

void HotKeyActions::attach(HotKey hotKey, QAction* action, Handler handler) {
    attachments_[int(hotKey)] = {action, std::move(handler)};
    action->setShortcutContext(kOnlyShown);
    showKey(int(hotKey));
}

bool HotKeyActions::isAttached(const QAction& action) {
    return action.shortcutContext() == kOnlyShown;
}

void HotKeyActions::showKey(int index) {
    if (QAction* action = attachments_[index].action)
        action->setShortcut(keySequenceOf(preferences_.options().hotKeys[index].value(0)));
}

bool HotKeyActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (!isKey || !handleKey(*static_cast<QKeyEvent*>(event)))
        return false;
    event->accept();
    return true;
}

bool HotKeyActions::handleKey(const QKeyEvent& event) {
    const QString holder =
        QString::number(event.nativeScanCode() != 0 ? event.nativeScanCode() : quint32(event.key()));
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat())
            release(holder);
        return false;
    }
    const auto hotKey = hotKeyFor(hotKeyNamesOf(event), preferences_.options().hotKeys);
    return hotKey && (!event.isAutoRepeat() || hotKey == HotKey::NextFrame) && press(holder, *hotKey);
}

void HotKeyActions::handleButton(const QString& button, bool isDown) {
    if (!isDown)
        return release(button);
    const Options& options = preferences_.options();
    const bool hasKeyboard =
        QApplication::activeWindow() == &window_ && QApplication::activePopupWidget() == nullptr;
    if (const auto hotKey = hotKeyFor({button}, options.hotButtons);
        hotKey && hasKeyboard && !options.gamepad.contains(button))
        press(button, *hotKey);
}

bool HotKeyActions::press(const QString& holder, HotKey hotKey) {
    const auto& [action, handler] = attachments_[int(hotKey)];
    if (action.isNull() || !action->isEnabled() || (!page_.isVisible() && hotKey != HotKey::FullScreen))
        return false;
    if (const auto* menu = qobject_cast<QMenu*>(action->parent());
        menu != nullptr && !menu->menuAction()->isEnabled())
        return false;
    if (handler) {
        held_[holder] = handler;
        handler(true);
    } else {
        action->trigger();
    }
    return true;
}

void HotKeyActions::release(const QString& holder) {
    if (const Handler handler = held_.take(holder))
        handler(false);
}

} // namespace brick::app
