#pragma once

#include "cube/logic/light.h"

#include <QStringList>

#include <array>
#include <chrono>
#include <functional>

namespace brick::cube {

/// A tick of the chip's 16 MHz clock.
using Cycles = std::chrono::duration<qint64, std::ratio<1, 16'000'000>>;

/// The two MY9221 drivers and the line decoder, as their pins see the firmware. Whatever the data sheet does
/// not allow is a fault.
class Drivers {
public:
    void setPortB(quint8 pins, Cycles now);
    void setPortD(quint8 pins);
    /// The chip has let go of its pins.
    void reset() { pins_ = {}; }

    /// Each kind of fault once.
    const QStringList& faults() const { return faults_; }

    /// Called each time that all eight lines have been lit in turn.
    std::function<void(const Frame&)> onScan;

private:
    static constexpr int kWordBits = 16;
    static constexpr int kWords = 26;
    static constexpr int kLines = 8;

    void clockChanged(Cycles now);
    void dataChanged(Cycles now);
    void latch();
    void lightLine(int line);
    void require(bool isKept, const char* rule);

    struct {
        bool data = false;
        bool clock = false;
        bool isEnabled = false;
        int line = 0;
        Cycles lastClockEdge{};
        int bitCount = 0;
        int pulses = 0;
        int nextLine = 0;
    } pins_;
    std::array<quint16, kWords> shifted_{};
    std::array<quint16, kWords> latched_{};
    Frame frame_{};
    QStringList faults_;
};

} // namespace brick::cube
