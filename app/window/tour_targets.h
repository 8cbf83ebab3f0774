#pragma once

#include "app/window/help/help_menu.h"

namespace brick::app {

class DesignPage;
class Pages;

/// Each opens the page that its widget is on.
TourTargets tourTargets(Pages& pages, const DesignPage& design);

} // namespace brick::app
