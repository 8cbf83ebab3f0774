#pragma once

#include "core/engine/keys.h"
#include "core/engine/platform.h"
#include "core/engine/scene.h"

#include <QDeadlineTimer>
#include <QObject>

namespace brick::emulator {

/// What a phone on the desktop shows and sounds, and where its keys go: a Runner, or a tethered board.
class PhoneSource : public QObject {
    Q_OBJECT

public:
    explicit PhoneSource(QObject* parent = nullptr);

    virtual void setKey(Key key, bool isDown) = 0;
    /// Puts `key` down as the digit itself, which a menu takes as a shortcut. setKey() lets it go.
    virtual void typeKey(Key key) { setKey(key, true); }
    /// The player has gone. Their keys have been released already.
    virtual void suspend() {}
    /// The keyboard's or a gamepad's pause key. Unless overridden it taps C, which pauses a game.
    virtual void togglePause() { tap(Key::C); }
    void tap(Key key);

    const Canvas& frame() const { return frame_; }
    /// Empty unless the palette is a coloured one.
    const Scene& scene() const { return scene_; }
    const Palette& palette() const { return palette_; }
    int contrast() const { return contrast_; }
    int volume() const { return volume_; }
    KeySet keysDown() const { return keysDown_; }
    /// What is left of the last tone, for a phone that appears in the middle of it.
    Tone remainingTone() const;

signals:
    /// The frame or its scene changed.
    void frameChanged(const brick::Canvas& frame);
    void lightChanged(const brick::Palette& palette, int contrast);
    void volumeChanged(int volume);
    void keysChanged(brick::KeySet down);
    void tonePlayed(brick::Tone tone);
    void vibrated(brick::Millis length);

protected:
    /// These keep the value, and signal if it is new.
    void publishFrame(const Canvas& frame, const Scene& scene = {});
    void publishLight(const Palette& palette, int contrast = kDefaultContrast);
    void publishVolume(int volume);
    void publishKeys(KeySet down);

private:
    Canvas frame_;
    Scene scene_;
    Palette palette_;
    int contrast_ = kDefaultContrast;
    int volume_ = kMaxVolume;
    KeySet keysDown_;
    Pitch pitch_ = kRest;
    QDeadlineTimer toneEnd_;
};

} // namespace brick::emulator
