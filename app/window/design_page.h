#pragma once

#include "app/window/main_window.h"

namespace brick::app {

/// Adds the Design page, which is built when it is first shown.
void addDesignPage(MainWindow& window);

} // namespace brick::app
