// Windows has no such handle, so a gamepad is polled for as long as it is plugged in.

#include "emulator/input/device_notifier.h"

namespace brick::emulator {

DeviceNotifier::DeviceNotifier(const char* /*path*/, const std::function<void()>& /*onReadable*/) {}

DeviceNotifier::~DeviceNotifier() = default;

} // namespace brick::emulator
