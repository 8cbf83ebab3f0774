#pragma once

#include "core/engine/tune.h"

#include <QObject>

#include <functional>

namespace brick::emulator {

/// The interface to the sound library, which is slow to load and so sits in a plug-in. It lives on the sound
/// thread.
class SoundOutput : public QObject {
public:
    virtual void play(Tone tone, int volume) = 0;
};

/// The plug-in's `createSoundOutput`. `onDropout` is called whenever a sound was broken by late samples.
using CreateSoundOutput = SoundOutput*(const std::function<void()>& onDropout);

} // namespace brick::emulator
