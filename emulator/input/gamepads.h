#pragma once

#include "support/hotplug.h"

#include <QThread>

namespace brick::emulator {

class GamepadReader;

/// Every gamepad that is plugged in, now or later. On Linux, SDL is not loaded until there is a device for it
/// to read. It runs on a thread of its own, since finding devices can take a long while.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;

    /// Starts to look for gamepads. On Linux they appear in `folder`.
    void watch(const QString& folder = QStringLiteral("/dev/input"));

    /// Whether a device has appeared, so that SDL was started.
    bool isReading() const { return thread_.isRunning(); }
    const QStringList& names() const { return names_; }

signals:
    /// `button` is named as in Bindings. A pad that is unplugged releases its buttons first.
    void buttonChanged(const QString& button, bool isDown);
    void namesChanged();
    void unplugged();

private:
    void lookIn(const QString& folder);
    void createReader();
    void setNames(const QStringList& names);

    Hotplug hotplug_;
    QStringList names_;
    QThread thread_;
    /// These two belong to the thread.
    QObject context_;
    GamepadReader* reader_ = nullptr;
};

} // namespace brick::emulator
