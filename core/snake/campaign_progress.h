#pragma once

#include "core/phone/phone.h"
#include "core/snake/stage_setup.h"

namespace brick::snake {

/// A stage, by its campaign's index in the pack and its place in that campaign.
struct StagePlace {
    int campaign = 0;
    int place = 0;

    friend constexpr bool operator==(StagePlace, StagePlace) = default;
};

struct StageResult {
    bool isCleared = false;
    int stars = 0;
    /// The fewest moves of a win that had no help; zero for none.
    int moves = 0;
};

/// A campaign of the phone's pack, and how far the player has come in it. Each stage has a record of its own,
/// found by name, so that editing, adding or moving one leaves the others as they were.
class CampaignProgress {
public:
    CampaignProgress(const Phone& phone, int campaign);

    /// Where the stage with this Setup::stage is, if the pack has it.
    static std::optional<StagePlace> find(const Phone& phone, std::uint32_t id);

    const CampaignView& campaign() const { return campaign_; }
    int size() const { return campaign_.stages.size(); }
    /// Empty if the pack lacks it.
    StageView stage(int place) const;
    /// None if the pack lacks the stage, its maze or its mode. Play passes such a stage by.
    std::optional<Setup> setup(int place) const;
    /// The next that can be played; size() if there is none.
    int after(int place) const;

    /// A stage that has been edited since stays cleared, but its stars must be won again.
    StageResult best(int place) const;
    /// The first stage after the last one that is cleared. Those beyond it are locked.
    int frontier() const;
    /// Keeps the better of `result` and what is stored. `played` is the setup of that game.
    void record(int place, const Setup& played, StageResult result) const;

    /// Zero in a campaign with no end of them.
    int lives() const;
    /// Zero starts a full set again.
    void setLives(int lives) const;

private:
    std::uint32_t idOf(std::string_view stageName) const;
    Store::RecordId recordOf(std::uint32_t number) const { return {Store::Kind::Progress, number, kAppId}; }

    const Phone& phone_;
    std::string_view name_;
    CampaignView campaign_;
};

} // namespace brick::snake
