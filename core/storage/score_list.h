#pragma once

#include "core/storage/record.h"

#include <optional>
#include <string_view>

namespace brick {

/// Up to three capitals, digits or signs.
struct Initials {
    /// Those that are not used are zero.
    std::array<char, 3> letters{};

    constexpr std::string_view text() const {
        return {letters.data(), std::size_t(std::ranges::find(letters, '\0') - letters.begin())};
    }

    friend constexpr bool operator==(Initials, Initials) = default;
};

struct ScoreEntry {
    std::int32_t score = 0;
    std::uint8_t level = 0;
    /// With the score, this names the game's replay.
    std::uint32_t seed = 0;
    Initials initials{};

    friend constexpr bool operator==(ScoreEntry, ScoreEntry) = default;
};

/// How a game entered a table of top scores.
struct Placing {
    std::uint32_t table = 0;
    /// From 0.
    int place = 0;
    std::optional<ScoreEntry> pushedOut;

    friend constexpr bool operator==(const Placing&, const Placing&) = default;
};

/// A stored table of top scores, best first. Snake's have ten entries with a level and a seed. Those of other
/// Apps have five, with neither.
class ScoreList {
public:
    static constexpr int kSize = 10;

    ScoreList() = default;
    ScoreList(Store& store, Store::RecordId id);

    /// Stores `entry`; none if it is not among the best. A game that `wasPaused` may have been finished in
    /// another running copy too, and then only the better score stands.
    static std::optional<Placing> enter(Store& store, Store::RecordId id, ScoreEntry entry,
                                        bool wasPaused = false);
    /// Puts the initials of `entry` on the latest stored entry that is the same but has none.
    static void sign(Store& store, Store::RecordId id, ScoreEntry entry);

    std::span<const ScoreEntry> entries() const { return {entries_.data(), count_}; }
    bool hasLevels() const { return id_.app == 0; }

private:
    int capacity() const { return hasLevels() ? kSize : kSize / 2; }
    void save(Store& store) const;

    Store::RecordId id_{Store::Kind::Scores};
    std::array<ScoreEntry, kSize> entries_{};
    std::size_t count_ = 0;
};

} // namespace brick
