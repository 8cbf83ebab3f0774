#include "emulator/input/device_notifier.h"

#include <array>
#include <fcntl.h>
#include <unistd.h>

namespace brick::emulator {

DeviceNotifier::DeviceNotifier(const char* path, const std::function<void()>& onReadable) {
    const int descriptor = path != nullptr ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return;
    notifier_.setSocket(descriptor);
    notifier_.setEnabled(true);
    QObject::connect(&notifier_, &QSocketNotifier::activated, &notifier_, [this, descriptor, onReadable] {
        std::array<char, 4096> events{};
        if (read(descriptor, events.data(), events.size()) <= 0 && errno != EAGAIN)
            notifier_.setEnabled(false);
        onReadable();
    });
}

DeviceNotifier::~DeviceNotifier() {
    notifier_.setEnabled(false);
    if (notifier_.isValid())
        close(int(notifier_.socket()));
}

} // namespace brick::emulator
