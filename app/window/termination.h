#pragma once

#include <functional>

class QObject;

namespace brick::app {

/// When the system or a terminal ends the program, calls `lastWords` from the event loop, and then dies as
/// asked.
void onTermination(QObject& context, std::function<void()> lastWords);

} // namespace brick::app
