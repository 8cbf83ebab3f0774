#pragma once

#include "core/engine/canvas.h"

namespace brick::firmware {

/// The LCD.
class Pcd8544 {
public:
    Pcd8544();

    /// Sends only the bytes that differ from the last frame's.
    void show(const Canvas& frame);
    /// From 0 to kMaxContrast.
    void setContrast(int contrast);
    /// Blanks the panel and stops its charge pump, or starts that again.
    void setPowered(bool isPowered);

    const Canvas& frame() const { return frame_; }

private:
    void configure() const;

    Canvas frame_;
    int contrast_;
    bool isPowered_ = true;
};

} // namespace brick::firmware
