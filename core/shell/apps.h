#pragma once

// The phone's Apps. To add one, give it a constructor that takes a Phone& and a kName, and add its row.

#include "core/snake/screens/snake_app.h"
#include "core/testcard/test_card.h"

#include <variant>

namespace brick {

/// It is always running.
using HomeApp = snake::SnakeApp;

/// Settings lists these, and one at a time runs in front of it.
using OtherApp = std::variant< //
    testcard::TestCard         //
    >;

} // namespace brick
