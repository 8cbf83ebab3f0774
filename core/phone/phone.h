#pragma once

#include "core/engine/language.h"
#include "core/engine/tune_player.h"
#include "core/phone/playthrough.h"
#include "core/phone/settings.h"
#include "core/storage/stored_settings.h"

namespace brick {

/// What the Shell gives to every App: the port, the pack, the player's settings and the one voice.
class Phone {
public:
    /// For the phone's own records. No App may have it.
    static constexpr std::uint8_t kId = 1;

    /// `appNames` are the other Apps, in English, for the Settings menu.
    Phone(Platform& port, const PackView& pack, std::span<const std::string_view> appNames = {});

    const PackView& pack() const { return pack_; }
    void setPack(const PackView& pack);
    /// A RecordId's number for what belongs to this pack alone. It is the same for every version of the pack.
    std::uint32_t numberInPack(std::string_view key) const;

    const PhoneSettings& settings() const { return *settings_; }
    /// Stores and applies what `edit(PhoneSettings&)` does.
    void changeSettings(auto edit) {
        settings_.change(edit);
        applySettings();
    }
    /// Hands the platform its volume and light, and finds the language. Call it when the traits have changed.
    void applySettings() { tryOut(*settings_); }
    /// Applies settings, or the palette of `index`, that are only being looked at, until the next
    /// applySettings().
    void tryOut(const PhoneSettings& settings, std::optional<int> index = {});

    /// The palette that `settings` give, or else the one of that index.
    Palette palette(const PhoneSettings& settings, std::optional<int> index = {}) const {
        return pack_.palette(index ? *index : paletteIndex(settings));
    }

    /// The index of the mode, maze, palette or personality in force: the player's choice for this pack, or
    /// else the author's, or else the player's latest in any pack.
    int chosen(AssetKind kind) const;
    /// The choice is kept for this pack.
    void choose(AssetKind kind, int index);

    const Font& menuFont() const { return pack_.font(SpriteRole::MenuFont); }
    const Language& language() const { return *language_; }
    /// Not called translate(), which lupdate would take for Qt's.
    std::string_view localised(std::string_view english) const;

    void playEffect(TuneEvent event);
    void playMusic(TuneEvent event, TunePlayer::Repeat repeat = TunePlayer::Repeat::Once);
    /// Loops any tune of the pack, by its index.
    void playTune(int index);
    void stopMusic() { tunes_.stopMusic(); }
    /// Sounds the tone that is due. With no time, that is the first of what was just asked for.
    void advanceTunes(Millis elapsed = {});
    Millis untilNextTone() const { return tunes_.untilNextTone(); }
    void vibrate(Millis length) const;
    /// Switches the backlight.
    void setLit(bool isLit);

    std::span<const std::string_view> appNames() const { return appNames_; }

    Platform& platform;
    GameObserver* observer = nullptr;
    /// Which of appNames() should be in front; none for the home App. An App sets it to open another or to
    /// leave, and the Shell acts on that when the App has returned.
    std::optional<int> frontApp;
    /// An App sets it to open the phone's Settings, in the same way.
    bool showsSettings = false;
    /// As the Shell last heard it.
    Battery battery;
    /// What the last frame called the Navi key, in English, for a port that gives hints. May be empty.
    mutable std::string_view softKey;

private:
    int paletteIndex(const PhoneSettings& settings) const;
    int chosenByName(AssetKind kind) const;
    StoredSettings<AssetChoices> loadChoices() const;

    PackView pack_;
    std::span<const std::string_view> appNames_;
    StoredSettings<PhoneSettings> settings_;
    StoredSettings<AssetChoices> choices_;
    std::array<char, 4> languageAtStart_ = settings_->language;
    const Language* language_ = nullptr;
    TunePlayer tunes_;
    /// What playTune() was given. To the player it comes after the events' tunes.
    int ownTune_ = 0;
    bool isLit_ = true;
};

} // namespace brick
