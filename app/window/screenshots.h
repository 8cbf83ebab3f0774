#pragma once

#include "emulator/phone/phone_widget.h"
#include "emulator/phone/screenshot.h"

class QMenu;

namespace brick::app {

class HotKeyActions;

/// The Game menu's screenshots, to a file or the clipboard.
class Screenshots : public QObject {
    Q_OBJECT

public:
    Screenshots(QMenu& menu, emulator::PhoneWidget& phone, const emulator::Preferences& preferences,
                HotKeyActions& hotKeys);

signals:
    void notice(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    emulator::ScreenContents present() const;
    QImage take(emulator::ScreenshotKind kind) const;
    void saveAtOnce();
    void saveAs(const QImage& image);
    void write(const QString& path, const QImage& image);

    emulator::PhoneWidget& phone_;
    const emulator::Preferences& preferences_;
    /// Opening a menu pauses the game and so hides it. This is what was showing just before.
    std::optional<emulator::ScreenContents> beforeMenu_;
    QString folder_;
};

} // namespace brick::app
