#pragma once

// Keeps the LEDs lit, a line at a time from a timer's interrupt. One frame is shown while the next is drawn.

#include "cube/logic/light.h"

namespace scan {

/// When a finished frame replaces the one that is shown. Neither ever tears a frame.
enum class Timing : uint8_t {
    /// On the beat of kFrameMs. A beat that finds no frame is counted as late.
    OnTheBeat,
    AtOnce,
};

void start();
void setTiming(Timing timing);

/// The frame to draw in; null while a finished one waits to be shown.
brick::cube::Frame* backFrame();
void present();

/// Counts the beats of kFrameMs, and wraps round.
uint8_t beats();
/// Whether a beat has found no frame since the last call.
bool takeLateness();

} // namespace scan
