#include "core/snake/settings.h"

#include "core/engine/bytes.h"
#include "core/engine/crc32.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kSettingsVersion = 1;
constexpr Store::RecordId kSettingsRecord{Store::Kind::Settings};

void transferSettings(auto& archive, auto& settings) {
    for (auto* choice : {&settings.mode, &settings.maze, &settings.palette, &settings.personality})
        archive(choice->nameHash, choice->index);
    archive(settings.hasAutomaticPalette, settings.level, settings.volume, settings.contrast,
            settings.vibrates, settings.steering);
    for (auto& letter : settings.language)
        archive(letter);
}

} // namespace

AssetChoice AssetChoice::of(const PackView& pack, AssetKind kind, int index) {
    return {crc32(pack.nameOf(kind, index)), std::uint16_t(index)};
}

int AssetChoice::indexIn(const PackView& pack, AssetKind kind) const {
    const auto matches = [&](int candidate) { return crc32(pack.nameOf(kind, candidate)) == nameHash; };
    if (index < pack.count(kind) && matches(index))
        return index;
    for (int candidate = 0; candidate < pack.count(kind); ++candidate)
        if (matches(candidate))
            return candidate;
    return 0;
}

Settings Settings::load(Store& store) {
    ByteReader reader(store.read(kSettingsRecord));
    std::uint8_t version = 0;
    Settings settings;
    reader(version);
    transferSettings(reader, settings);
    const bool isSound = reader.isOk() && version == kSettingsVersion && settings.level >= 1 &&
                         settings.level <= kLevelCount && settings.volume <= kMaxVolume &&
                         settings.contrast <= kMaxContrast && settings.steering <= Steering::Original &&
                         settings.language.back() == '\0';
    return isSound ? settings : Settings();
}

void Settings::save(Store& store) const {
    std::array<std::uint8_t, 1 + sizeof(Settings)> buffer{};
    ByteWriter writer(buffer);
    writer(kSettingsVersion);
    transferSettings(writer, *this);
    store.write(kSettingsRecord, writer.written());
}

} // namespace brick::snake
