#pragma once

#include "emulator/phone/screenshot.h"

namespace brick::app {

class MainWindow;

/// The Game menu's screenshots, to a file or the clipboard.
class Screenshots : public QObject {
    Q_OBJECT

public:
    explicit Screenshots(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    emulator::ScreenContents present() const;
    QImage take(emulator::ScreenshotKind kind) const;
    void save(const QImage& image);

    MainWindow& window_;
    /// Opening a menu pauses the game and so hides it. This is what was showing just before.
    std::optional<emulator::ScreenContents> beforeMenu_;
    QString folder_;
};

} // namespace brick::app
