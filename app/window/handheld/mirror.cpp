#include "app/window/handheld/mirror.h"

#include "handheld/host/tether.h"

namespace brick::app {

using handheld::Tether;

Mirror::Mirror(Tether& tether) : tether_(tether) {
    const auto showScreen = [this] { publishFrame(tether_.screen()); };
    const auto showColours = [this] { publishLight(tether_.readings().value_or(link::Readings()).palette); };
    connect(&tether, &Tether::screenChanged, this, showScreen);
    connect(&tether, &Tether::readingsChanged, this, showColours);
    showScreen();
    showColours();
    connect(&tether, &Tether::vibrated, this, &Mirror::vibrated);
    connect(&tether, &Tether::tonePlayed, this, [this](Tone tone, int volume) {
        publishVolume(std::min(volume, kMaxVolume));
        emit tonePlayed(tone);
    });
    connect(&tether, &Tether::keysChanged, this, [this](KeySet down) {
        theirs_ = down;
        showKeys();
    });
}

void Mirror::setKey(Key key, bool isDown) {
    ours_.set(key, isDown);
    tether_.press(ours_);
    showKeys();
}

void Mirror::showKeys() {
    publishKeys({std::uint16_t(ours_.bits | theirs_.bits)});
}

} // namespace brick::app
