#pragma once

#include <QtGlobal>

namespace brick {

/// For a difference of a line or two. A larger one gets a `_posix.cpp` and a `_windows.cpp` file.
#ifdef Q_OS_WIN
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

} // namespace brick
