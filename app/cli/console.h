#pragma once

namespace brick::app {

/// Readies the standard streams and the locale for UTF-8. Call it before anything is printed.
void setUpConsole();
/// Whether standard error is a terminal.
bool isErrorOutputShown();

} // namespace brick::app
