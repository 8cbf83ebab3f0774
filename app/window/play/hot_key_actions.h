#pragma once

#include "emulator/input/gamepads.h"
#include "emulator/preferences.h"

#include <QHash>
#include <QPointer>

class QAction;
class QKeyEvent;
class QWidget;

namespace brick::app {

/// Runs a menu's action at its hot key or button, and shows that key in the menu.
///
/// They are not Qt's shortcuts, which tell of no release and know no gamepad. A key arrives here only if
/// nothing in the window wanted it, so the phone's own keys come first.
class HotKeyActions : public QObject {
    Q_OBJECT

public:
    using Handler = std::function<void(bool isDown)>;

    /// All but full screen work only while `page` is shown.
    HotKeyActions(QWidget& window, const QWidget& page, const emulator::Preferences& preferences,
                  const emulator::Gamepads& gamepads);

    /// A press triggers `action`, unless that or its menu is disabled. A `handler` is called instead, and
    /// hears the release too.
    void attach(emulator::HotKey hotKey, QAction* action, Handler handler = {});

    /// Whether the shortcut of `action` is only there to show a hot key.
    static bool isAttached(const QAction& action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Attachment {
        QPointer<QAction> action;
        Handler handler;
    };

    bool handleKey(const QKeyEvent& event);
    void handleButton(const QString& button, bool isDown);
    /// `holder` names the key or button, for release().
    bool press(const QString& holder, emulator::HotKey hotKey);
    void release(const QString& holder);
    void showKey(int index);

    QWidget& window_;
    const QWidget& page_;
    const emulator::Preferences& preferences_;
    std::array<Attachment, emulator::kHotKeyCount> attachments_;
    QHash<QString, Handler> held_;
};

} // namespace brick::app
