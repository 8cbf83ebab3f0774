#include "core/phone/phone.h"

#include "core/engine/crc32.h"

#include <utility>

namespace brick {

Phone::Phone(Platform& port, const PackView& pack, std::span<const std::string_view> appNames)
    : platform(port), pack_(pack), appNames_(appNames),
      settings_(port.store(), {Store::Kind::Settings, 1, kId}), choices_(loadChoices()) {
    applySettings();
}

void Phone::setPack(const PackView& pack) {
    const bool isAnother = pack.identity() != pack_.identity();
    pack_ = pack;
    if (isAnother)
        choices_ = loadChoices();
    applySettings();
}

std::uint32_t Phone::numberInPack(std::string_view key) const {
    return crc32(key, crc32(pack_.identity()));
}

StoredSettings<AssetChoices> Phone::loadChoices() const {
    return {platform.store(), {Store::Kind::Settings, numberInPack("choices"), kId}};
}

void Phone::tryOut(const PhoneSettings& settings, std::optional<int> index) {
    const Platform::Traits traits = platform.traits();
    const std::string_view set = settings.language.data();
    const bool followsPlatform =
        set.empty() || (traits.forcesLanguage && settings.language == languageAtStart_);
    const auto found =
        std::ranges::find(languages(), followsPlatform ? traits.language : set, &Language::code);
    language_ = found != languages().end() ? &*found : &languages().front();
    platform.setVolume(settings.volume);
    platform.setBrightness(settings.brightness);
    const Palette colours = palette(settings, index);
    platform.setLight(isLit_ ? colours : unlit(colours), settings.contrast);
}

std::string_view Phone::localised(std::string_view english) const {
    return language()(english);
}

void Phone::setLit(bool isLit) {
    if (std::exchange(isLit_, isLit) != isLit)
        applySettings();
}

int Phone::chosen(AssetKind kind) const {
    return kind == AssetKind::Palette ? paletteIndex(*settings_) : chosenByName(kind);
}

int Phone::chosenByName(AssetKind kind) const {
    if (const auto forThisPack = choices_->byKind[int(kind)].indexIn(pack_, kind))
        return *forThisPack;
    if (const auto authors = pack_.start(kind))
        return *authors;
    return settings_->choices.byKind[int(kind)].indexIn(pack_, kind).value_or(0);
}

int Phone::paletteIndex(const PhoneSettings& settings) const {
    const Scheme scheme = platform.traits().prefersDark ? Scheme::Dark : Scheme::Light;
    for (int index = 0; settings.hasAutomaticPalette && index < pack_.count(AssetKind::Palette); ++index)
        if (pack_.palette(index).scheme == scheme)
            return index;
    return chosenByName(AssetKind::Palette);
}

void Phone::choose(AssetKind kind, int index) {
    const AssetChoice choice = AssetChoice::of(pack_, kind, index);
    choices_.change([&](AssetChoices& choices) { choices.byKind[int(kind)] = choice; });
    changeSettings([&](PhoneSettings& settings) {
        settings.choices.byKind[int(kind)] = choice;
        if (kind == AssetKind::Palette)
            settings.hasAutomaticPalette = false;
    });
}

void Phone::playEffect(TuneEvent event) {
    if (!pack_.eventTunes()[int(event)].notes.empty())
        tunes_.playEffect(int(event));
}

void Phone::playMusic(TuneEvent event, TunePlayer::Repeat repeat) {
    if (!pack_.eventTunes()[int(event)].notes.empty())
        tunes_.playMusic(int(event), repeat);
}

void Phone::playTune(int index) {
    ownTune_ = index;
    if (!pack_.tuneAsset(index).tune.notes.empty())
        tunes_.playMusic(kTuneEventCount, TunePlayer::Repeat::Forever);
}

void Phone::advanceTunes(Millis elapsed) {
    std::array<Tune, kTuneEventCount + 1> tunes;
    std::ranges::copy(pack_.eventTunes(), tunes.begin());
    if (ownTune_ < pack_.count(AssetKind::Tune))
        tunes.back() = pack_.tuneAsset(ownTune_).tune;
    if (const auto tone = tunes_.advance(elapsed, tunes))
        platform.play(*tone);
}

void Phone::vibrate(Millis length) const {
    if (settings_->vibrates)
        platform.vibrate(length);
}

} // namespace brick
