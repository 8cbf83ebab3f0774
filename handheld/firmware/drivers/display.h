#pragma once

#include "core/engine/platform.h"
#include "handheld/firmware/drivers/clock.h"
#include "handheld/firmware/drivers/pins.h"

#include <initializer_list>

namespace brick::firmware {

/// A PCD8544, or an SSD1306 with the frame in its middle. Both take rows of bytes, each eight dots high.
class Display {
public:
    explicit Display(const Wiring& wiring) : wiring_(wiring) {}

    /// Takes the pins, and sends all that the display should show.
    void start();
    /// Sends only the bytes that differ from the last frame's.
    void show(const Canvas& frame);
    /// From 0 to kMaxContrast.
    void setContrast(int contrast);
    /// Only an OLED shows it.
    void setDimmed(bool isDimmed);
    /// Blanks the panel and stops its charge pump, or starts that again.
    void setPowered(bool isPowered);

    /// Sends the set-up and the frame again, a row at a time, so that no glitch stays for long.
    void poll(Instant time);
    Instant nextPoll() const { return isPowered_ ? nextRefresh_ : kNever; }

    const Canvas& frame() const { return frame_; }
    /// How many frames have been shown.
    std::uint16_t frameNumber() const { return frameNumber_; }
    /// False while nothing on I2C answers.
    bool isFound() const { return isFound_; }

private:
    /// Room for I2C's control byte, then the bytes.
    using Message = std::array<std::uint8_t, 1 + 128>;

    bool isOled() const { return wiring_.display != handheld::Display::Pcd8544; }
    int rowCount() const;
    int columnCount() const;
    void configure(bool isOn);
    void sendEverything();
    /// In the panel's own rows and columns.
    void sendRange(int row, int first, int end);
    void command(std::initializer_list<int> bytes);
    void transmit(bool isData, Message& message, int size);

    const Wiring& wiring_;
    Canvas frame_;
    Instant nextRefresh_{};
    int nextRow_ = 0;
    int contrast_ = kDefaultContrast;
    std::uint16_t frameNumber_ = 0;
    std::uint8_t address_ = 0x3c;
    bool isPowered_ = false;
    bool isDimmed_ = false;
    bool isFound_ = true;
};

} // namespace brick::firmware
