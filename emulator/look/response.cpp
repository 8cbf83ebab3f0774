#include "emulator/look/response.h"

#include <cmath>

namespace brick::emulator {

void Response::setTarget(const Canvas& frame) {
    target_ = frame;
    moving_.clear();
    for (int dot = 0; dot < kDots; ++dot)
        if (levels_[dot] != float(isTarget(dot)))
            moving_.push_back(dot);
}

/// `shorten` is given a dot's distance from its end and whether it is darkening, and gives the new distance.
template <class Shorten>
void Response::move(Shorten shorten) {
    std::erase_if(moving_, [&](int dot) {
        const bool isInk = isTarget(dot);
        float distance = shorten(isInk ? 1 - levels_[dot] : levels_[dot], isInk);
        if (distance < kSnap)
            distance = 0;
        levels_[dot] = isInk ? 1 - distance : distance;
        return distance == 0;
    });
}

void Response::advance(float milliseconds, float slowness) {
    const auto kept = [&](float constant) {
        return slowness > 0 ? std::exp(-milliseconds / (constant * slowness)) : 0.0F;
    };
    move([darkening = kept(kDarkening), clearing = kept(kClearing)](float distance, bool isInk) {
        return distance * (isInk ? darkening : clearing);
    });
}

void Response::advanceEvenly(float share) {
    move([share](float distance, bool /*isInk*/) { return distance - share; });
}

} // namespace brick::emulator
