#pragma once

// Overlays that help to read the frame.

#include "emulator/phone/overlay.h"

namespace brick::emulator {

class PhoneWidget;
class Runner;

/// The frame as the App drew it, with no fading or colour.
class RawFrameOverlay : public Overlay {
public:
    explicit RawFrameOverlay(PhoneWidget& phone);

    void paint(QPainter& painter, Stage& stage) override;

private:
    PhoneWidget& phone_;
};

/// The cells of the board; on other screens, squares as tall as the panel's memory banks.
class GridOverlay : public Overlay {
public:
    GridOverlay(PhoneWidget& phone, const Runner& runner);

    void paint(QPainter& painter, Stage& stage) override;

private:
    PhoneWidget& phone_;
    const Runner& runner_;
};

} // namespace brick::emulator
