#include "core/snake/context.h"

namespace brick::snake {

Context::Context(Platform& port, const PackView& content)
    : platform(port), pack_(content), settings_(Settings::load(port.store())) {
    applySettings();
}

void Context::setPack(const PackView& pack) {
    pack_ = pack;
    applySettings();
}

void Context::changeSettings(const Settings& settings) {
    if (settings != settings_)
        settings.save(platform.store());
    settings_ = settings;
    applySettings();
}

void Context::setSpotlight(const std::optional<Spotlight>& spotlight) {
    spotlight_ = spotlight;
    applySettings();
}

void Context::tryOut(const Settings& settings) {
    const Platform::Traits traits = platform.traits();
    const std::string_view set = settings.language.data();
    const bool followsPlatform =
        set.empty() || (traits.forcesLanguage && settings.language == storedLanguage_);
    const auto found =
        std::ranges::find(languages(), followsPlatform ? traits.language : set, &Language::code);
    language_ = found != languages().end() ? &*found : &languages().front();
    platform.setVolume(settings.volume);
    platform.setLight(pack_.palette(spotlight_ ? chosen(AssetKind::Palette) : paletteIndex(settings)),
                      settings.contrast);
}

int Context::chosen(AssetKind kind) const {
    const auto spotlit = [&](int index) { return std::clamp(index, 0, pack_.count(kind) - 1); };
    switch (kind) {
    case AssetKind::Mode:
        return spotlight_ ? spotlit(spotlight_->mode) : settings_.mode.indexIn(pack_, kind);
    case AssetKind::Maze:
        return spotlight_ ? spotlit(spotlight_->maze) : settings_.maze.indexIn(pack_, kind);
    case AssetKind::Palette:
        return spotlight_ ? spotlit(spotlight_->palette) : paletteIndex(settings_);
    case AssetKind::Personality:
        return spotlight_ ? spotlit(spotlight_->personality) : settings_.personality.indexIn(pack_, kind);
    default:
        return 0;
    }
}

int Context::paletteIndex(const Settings& settings) const {
    const Scheme scheme = platform.traits().prefersDark ? Scheme::Dark : Scheme::Light;
    for (int index = 0; settings.hasAutomaticPalette && index < pack_.count(AssetKind::Palette); ++index)
        if (pack_.palette(index).scheme == scheme)
            return index;
    return settings.palette.indexIn(pack_, AssetKind::Palette);
}

Setup Context::newSetup() const {
    return {pack_.mode(chosen(AssetKind::Mode)), pack_.maze(chosen(AssetKind::Maze)), settings_.level,
            settings_.steering, platform.entropy()};
}

void Context::playEffect(TuneEvent event) {
    if (!pack_.eventTunes()[int(event)].notes.empty())
        tunes.playEffect(int(event));
}

void Context::playMusic(TuneEvent event, TunePlayer::Repeat repeat) {
    if (!pack_.eventTunes()[int(event)].notes.empty())
        tunes.playMusic(int(event), repeat);
}

void Context::vibrate(Millis length) const {
    if (settings_.vibrates)
        platform.vibrate(length);
}

} // namespace brick::snake
