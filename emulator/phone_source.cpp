#include "emulator/phone_source.h"

#include <utility>

namespace brick::emulator {

PhoneSource::PhoneSource(QObject* parent) : QObject(parent) {
    connect(this, &PhoneSource::tonePlayed, this, [this](Tone tone) {
        pitch_ = tone.pitch;
        toneEnd_.setRemainingTime(tone.length.count(), Qt::PreciseTimer);
    });
}

Tone PhoneSource::remainingTone() const {
    const Millis left(toneEnd_.remainingTime());
    return left > Millis::zero() ? Tone{pitch_, left} : Tone{};
}

void PhoneSource::tap(Key key) {
    setKey(key, true);
    setKey(key, false);
}

void PhoneSource::publishFrame(const Canvas& frame, const Scene& scene) {
    if (frame == frame_ && scene == scene_)
        return;
    frame_ = frame;
    scene_ = scene;
    emit frameChanged(frame_);
}

void PhoneSource::publishLight(const Palette& palette, int contrast) {
    if (palette == palette_ && contrast == contrast_)
        return;
    palette_ = palette;
    contrast_ = contrast;
    emit lightChanged(palette_, contrast_);
}

void PhoneSource::publishVolume(int volume) {
    if (std::exchange(volume_, volume) != volume)
        emit volumeChanged(volume);
}

void PhoneSource::publishKeys(KeySet down) {
    if (std::exchange(keysDown_, down) != down)
        emit keysChanged(down);
}

} // namespace brick::emulator
