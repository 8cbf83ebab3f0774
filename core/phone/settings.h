#pragma once

#include "core/engine/platform.h"
#include "core/pack/pack_view.h"
#include "core/storage/score_list.h"

namespace brick {

/// Picks an asset by its name, so that the choice outlives reordering and a change of pack.
struct AssetChoice {
    /// The CRC-32 of the name; zero for no choice.
    std::uint32_t nameHash = 0;
    /// Tells apart assets of one name.
    std::uint16_t index = 0;

    static AssetChoice of(const PackView& pack, AssetKind kind, int index);
    /// None if the pack has no asset of that name.
    std::optional<int> indexIn(const PackView& pack, AssetKind kind) const;

    friend constexpr bool operator==(AssetChoice, AssetChoice) = default;
};

/// The assets that a player has picked.
struct AssetChoices {
    /// Indexed by AssetKind.
    std::array<AssetChoice, kAssetKindCount> byKind{};

    static void transfer(auto& fields, auto& choices) {
        const auto field = [&](std::uint8_t tag, AssetKind kind) {
            fields(tag, choices.byKind[int(kind)].nameHash, choices.byKind[int(kind)].index);
        };
        field(1, AssetKind::Mode);
        field(2, AssetKind::Maze);
        field(3, AssetKind::Palette);
        field(4, AssetKind::Personality);
    }
    static bool isValid() { return true; }

    friend constexpr bool operator==(const AssetChoices&, const AssetChoices&) = default;
};

/// What the player sets on the phone, whatever App it runs.
struct PhoneSettings {
    /// The latest in any pack. They serve a pack for which neither the player nor its author has chosen.
    AssetChoices choices;
    /// The palette then follows the desktop's light or dark theme.
    bool hasAutomaticPalette = false;
    std::uint8_t volume = 5;
    std::uint8_t contrast = kDefaultContrast;
    std::uint8_t brightness = kMaxBrightness;
    bool vibrates = true;
    /// A language code, padded with zeros; empty for the system's.
    std::array<char, 4> language{};
    /// The last that were given for a top score.
    Initials initials;

    constexpr void setLanguage(std::string_view code) {
        language = {};
        std::copy_n(code.begin(), std::min(code.size(), language.size() - 1), language.begin());
    }

    /// Tags 6 and 10 are taken.
    static void transfer(auto& fields, auto& settings) {
        AssetChoices::transfer(fields, settings.choices);
        fields(5, settings.hasAutomaticPalette);
        fields(7, settings.volume);
        fields(8, settings.contrast);
        fields(9, settings.vibrates);
        fields(11, settings.language[0], settings.language[1], settings.language[2]);
        fields(12, settings.brightness);
        fields(13, settings.initials.letters[0], settings.initials.letters[1], settings.initials.letters[2]);
    }
    bool isValid() const {
        return volume <= kMaxVolume && contrast <= kMaxContrast && brightness <= kMaxBrightness;
    }

    friend constexpr bool operator==(const PhoneSettings&, const PhoneSettings&) = default;
};

} // namespace brick
