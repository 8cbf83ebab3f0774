#pragma once

#include "cube/simulator/drivers.h"
#include "support/result.h"

struct avr_t;

namespace brick::cube {

/// A whole flash that holds the real boot loader, and `firmware` from address 0.
Result<QByteArray> flashWithBootLoader(const QByteArray& firmware = {});

/// A Rainbowduino: simavr's ATmega328, with its serial line and the LED drivers.
class SimulatedBoard {
    Q_DISABLE_COPY_MOVE(SimulatedBoard)

public:
    /// What the firmware has used since the last reset.
    struct Usage {
        Cycles total{};
        Cycles scanning{};
        Cycles asleep{};
        int deepestStack = 0;
    };

    /// `hasNoise` is for the floating analogue pin, which otherwise reads 0.
    explicit SimulatedBoard(const QByteArray& flash, bool hasNoise = false);
    ~SimulatedBoard();

    /// As the reset pin does. The boot loader starts.
    void reset();
    void run(Cycles time);
    /// Keeps the main program from going on for `time`, while interrupts run.
    void stall(Cycles time);

    void send(const QByteArray& bytes) { input_ += bytes; }
    bool isSending() const { return !input_.isEmpty(); }
    QByteArray takeOutput() { return std::exchange(output_, {}); }

    QByteArray flash() const;
    Drivers& drivers() { return drivers_; }
    const Usage& usage() const { return usage_; }

private:
    /// Calls `Handler` with each value of one of simavr's signals.
    template <auto Handler>
    void listen(quint32 device, int signal);
    void onPortB(quint32 pins);
    void onPortD(quint32 pins) { drivers_.setPortD(pins); }
    void onOutput(quint32 byte) { output_ += char(byte); }
    void onRoomForInput(quint32 /*unused*/) { hasRoomForInput_ = true; }
    void onInputFull(quint32 isFull) { hasRoomForInput_ = hasRoomForInput_ && isFull == 0; }
    void onAnalogueSample(quint32 /*channel*/);

    void step();
    Cycles now() const;

    avr_t* avr_;
    Drivers drivers_;
    QByteArray input_;
    QByteArray output_;
    bool hasRoomForInput_ = false;
    Usage usage_;
    /// The stack pointer on entering the scan's interrupt; 0 outside it.
    int scanStack_ = 0;
};

} // namespace brick::cube
