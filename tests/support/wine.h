#pragma once

#include "support/system.h"

#include <QTest>

/// Ends a test that needs something which the Windows build does not have under Wine.
#define SKIP_UNDER_WINE(what)                                                                                \
    if (brick::kIsWindows)                                                                                   \
    QSKIP("This needs " what ".")
