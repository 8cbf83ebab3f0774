// Stands in for the parts of the C and C++ libraries that would be a fifth of the player: the tables behind
// the functions that JavaScript has too, and printf(), which they need only to say why they abort.

#include "web/player/browser.h"

#include <version>

using namespace brick::web;

extern "C" {

double sin(double angle) {
    return browser::sine(angle);
}

double cos(double angle) {
    return browser::cosine(angle);
}

double pow(double base, double exponent) {
    return browser::power(base, exponent);
}

void abort_message(const char* /*format*/, ...) {
    __builtin_trap();
}
}

_LIBCPP_BEGIN_NAMESPACE_STD

void __libcpp_verbose_abort(const char* /*format*/, ...) {
    __builtin_trap();
}

_LIBCPP_END_NAMESPACE_STD
