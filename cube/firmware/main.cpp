#include "cube/firmware/scan.h"
#include "cube/firmware/serial.h"
#include "cube/logic/show.h"
#include "cube/logic/tether.h"

#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>

namespace {

using namespace brick::cube;

const MarkedSettings kStored PROGMEM{};

Settings storedSettings() {
    Settings settings;
    memcpy_P(&settings, &kStored.settings, sizeof settings);
    return settings;
}

/// The last seed is kept in the EEPROM, and noise from a floating pin is added, so either is enough for new
/// games.
uint32_t newSeed() {
    uint32_t* const lastSeed = nullptr;
    uint32_t noise = 0;
    ADMUX = _BV(REFS0);
    for (uint8_t sample = 0; sample < 32; ++sample) {
        ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1);
        loop_until_bit_is_clear(ADCSRA, ADSC);
        noise = 3 * noise + ADC;
    }
    ADCSRA = 0;
    const uint32_t seed = eeprom_read_dword(lastSeed) + (noise | 1);
    eeprom_update_dword(lastSeed, seed);
    return seed;
}

void log(const char* text, uint32_t number) {
    serial::print(text);
    serial::printNumber(number);
    serial::print(PSTR("\r\n"));
}

/// Shows the desktop's frames in place of the cube's own, for as long as they keep coming.
class Tether {
public:
    /// Takes input up to the end of a frame. True if the cube's own show must leave `frame` alone.
    bool receiveInto(Frame& frame) {
        // One of the cube's own frames waits 20 ms, in which the start of every frame that is sent may be
        // lost.
        if (serial::takeOverflow())
            hear(kBetweenFrames);
        while (serial::hasInput()) {
            const uint8_t byte = serial::read();
            if (byte == kFrameStart) {
                hear(0);
            } else if (received_ < sizeof frame) {
                reinterpret_cast<uint8_t*>(&frame)[received_++] = byte;
            } else if (received_ == sizeof frame) {
                received_ = kBetweenFrames;
                if (byte == checksumOf(frame))
                    scan::present();
                else
                    serial::print(PSTR("damaged frame\r\n"));
                break;
            }
        }
        if (uint8_t(scan::beats() - lastHeard_) > kPatienceBeats) {
            isOn_ = false;
            received_ = kBetweenFrames;
        }
        return isOn_;
    }

private:
    void hear(uint8_t received) {
        received_ = received;
        lastHeard_ = scan::beats();
        isOn_ = true;
        scan::setTiming(scan::Timing::AtOnce);
    }

    static constexpr uint8_t kBetweenFrames = sizeof(Frame) + 1;
    static constexpr uint8_t kPatienceBeats = kTetherPatienceMs / kFrameMs;

    uint8_t received_ = kBetweenFrames;
    uint8_t lastHeard_ = 0;
    bool isOn_ = false;
};

void playFrame(Show& show, Frame& frame) {
    const Show::Scene before = show.scene();
    show.advance();
    show.draw(frame);
    scan::present();
    scan::setTiming(scan::Timing::OnTheBeat);

    if (show.scene() != before && show.scene() == Show::Scene::Victory)
        log(PSTR("won at length "), show.game().length());
    if (show.scene() != before && show.scene() == Show::Scene::Death)
        log(PSTR("trapped at length "), show.game().length());
    if (scan::takeLateness())
        log(PSTR("late frame at length "), show.game().length());
}

} // namespace

int main() {
    // A boot loader may leave the watchdog running.
    MCUSR = 0;
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = 0;

    serial::start();
    const uint32_t seed = newSeed();
    const Settings settings = storedSettings();
    serial::print(PSTR("Brickphone cube " BRICKPHONE_VERSION ", design "));
    serial::printHex(&settings, sizeof settings);
    log(PSTR(", seed "), seed);
    Show show(settings, seed);
    Tether tether;
    scan::start();
    sei();

    for (;;) {
        Frame* frame = scan::backFrame();
        if (frame != nullptr && !tether.receiveInto(*frame))
            playFrame(show, *frame);
        sleep_mode();
    }
}
