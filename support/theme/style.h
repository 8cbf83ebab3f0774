#pragma once

namespace brick::theme {

/// Gives the application its style and its light or dark palette. It is quickest before any widget exists.
void install(bool isDark);

} // namespace brick::theme
