#pragma once

#include "core/engine/platform.h"
#include "core/pack/pack_view.h"
#include "core/snake/steering.h"

namespace brick::snake {

/// Picks an asset by its name, so that the choice outlives reordering and a change of pack.
struct AssetChoice {
    /// The CRC-32 of the name.
    std::uint32_t nameHash = 0;
    /// Tells apart assets of one name.
    std::uint16_t index = 0;

    static AssetChoice of(const PackView& pack, AssetKind kind, int index);
    /// The asset of that name; failing that, the first.
    int indexIn(const PackView& pack, AssetKind kind) const;

    friend constexpr bool operator==(AssetChoice, AssetChoice) = default;
};

/// What the player sets on the phone itself.
struct Settings {
    AssetChoice mode;
    AssetChoice maze;
    AssetChoice palette;
    /// The demo snake's.
    AssetChoice personality;
    /// The palette then follows the desktop's light or dark theme.
    bool hasAutomaticPalette = false;
    std::uint8_t level = kDefaultLevel;
    std::uint8_t volume = 5;
    std::uint8_t contrast = kDefaultContrast;
    bool vibrates = true;
    Steering steering = Steering::Queued;
    /// A language code, padded with zeros; empty for the system's.
    std::array<char, 4> language{};

    constexpr void setLanguage(std::string_view code) {
        language = {};
        std::copy_n(code.begin(), std::min(code.size(), language.size() - 1), language.begin());
    }

    /// The defaults, if the store holds none that are sound.
    static Settings load(Store& store);
    void save(Store& store) const;

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

} // namespace brick::snake
