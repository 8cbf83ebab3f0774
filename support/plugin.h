#pragma once

#include <QtGlobal>

/// Marks the function through which a `brickphone_plugin` is entered.
#define BRICKPHONE_PLUGIN_ENTRY extern "C" Q_DECL_EXPORT
