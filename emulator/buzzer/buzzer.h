#pragma once

#include "core/engine/platform.h"

namespace brick::emulator {

/// Plays tones on the desktop's sound device, if it has one. No call waits for that device.
///
/// All Buzzers share one voice, as on the phone, and one thread, which starts with the first sound.
class Buzzer {
public:
    /// Opens the device ahead of time, which takes a while. Otherwise the first tone opens it. Of a tone that
    /// is asked for meanwhile, only the remainder is played.
    static void prepare();
    /// How often a sound has been broken by late samples.
    static int dropouts();

    /// Replaces whatever is sounding, and stops by itself.
    void play(Tone tone);
    void stop() { play({}); }

    /// From 0, silence, to kMaxVolume.
    void setVolume(int volume) { volume_ = volume; }
    void setMuted(bool isMuted);

private:
    int volume_ = 5;
    bool isMuted_ = false;
    bool isSounding_ = false;
};

} // namespace brick::emulator
