#pragma once

#include <QSocketNotifier>

#include <functional>

namespace brick::emulator {

/// SDL can only be polled. On Linux, a second handle on the same device tells when that is worth doing.
class DeviceNotifier {
public:
    DeviceNotifier(const char* path, const std::function<void()>& onReadable);
    ~DeviceNotifier();
    Q_DISABLE_COPY_MOVE(DeviceNotifier)

    bool isEnabled() const { return notifier_.isEnabled(); }

private:
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace brick::emulator
