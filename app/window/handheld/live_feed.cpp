#include "app/window/handheld/live_feed.h"

#include "emulator/phone_source.h"
#include "handheld/host/tether.h"

namespace brick::app {

LiveFeed::LiveFeed(emulator::PhoneSource& source, handheld::Tether& tether) : source_(&source) {
    using emulator::PhoneSource;
    const auto showLight = [&] { tether.setLight(source.palette().backlight); };
    connect(&source, &PhoneSource::frameChanged, this, [&](const Canvas& frame) { tether.show(frame); });
    connect(&source, &PhoneSource::lightChanged, this, showLight);
    connect(&source, &PhoneSource::tonePlayed, this, [&](Tone tone) { tether.play(tone, source.volume()); });
    connect(&source, &PhoneSource::vibrated, this, [&](Millis length) { tether.vibrate(length); });
    connect(&tether, &handheld::Tether::keysChanged, this, &LiveFeed::setKeys);
    tether.show(source.frame());
    showLight();
}

void LiveFeed::setKeys(KeySet down) {
    forEachChange(std::exchange(down_, down), down, [this](Key key, bool isDown) {
        if (source_.isNull())
            return;
        if (isDown)
            source_->typeKey(key);
        else
            source_->setKey(key, false);
    });
}

} // namespace brick::app
