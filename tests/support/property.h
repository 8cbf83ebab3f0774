#pragma once

#include <QByteArray>

#include <rapidcheck.h>

namespace brick::test {

/// Checks a RapidCheck property from a fixed seed, unless RC_PARAMS names another.
template <class Property>
bool holds(Property&& property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=3310");
    return rc::check(std::forward<Property>(property));
}

/// A number from `lowest` to `highest`, both included, at any size of test case.
inline int anyFrom(int lowest, int highest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

} // namespace brick::test
