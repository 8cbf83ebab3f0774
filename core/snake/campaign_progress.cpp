#include "core/snake/campaign_progress.h"

#include "core/engine/crc32.h"
#include "core/snake/scores.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kVersionOfStageTag = 1;
constexpr std::uint8_t kStarsTag = 2;
constexpr std::uint8_t kMovesTag = 3;
constexpr std::uint8_t kLivesTag = 4;

/// Changes with anything that changes how hard a stage is.
std::uint32_t versionOf(const Setup& setup) {
    std::array<std::uint8_t, 6> bytes{};
    ByteWriter{bytes}(setup.level, setup.goal.kind, setup.goal.target, setup.goal.stepLimit);
    return crc32(bytes, ScoreTable::idOf(setup.rules, setup.maze));
}

} // namespace

CampaignProgress::CampaignProgress(const Phone& phone, int campaign) : phone_(phone) {
    if (campaign < phone.pack().count(AssetKind::Campaign)) {
        name_ = phone.pack().nameOf(AssetKind::Campaign, campaign);
        campaign_ = phone.pack().campaign(campaign);
    }
}

std::uint32_t CampaignProgress::idOf(std::string_view stageName) const {
    return std::max<std::uint32_t>(crc32(stageName, crc32("/", phone_.numberInPack(name_))), 1);
}

std::optional<StagePlace> CampaignProgress::find(const Phone& phone, std::uint32_t id) {
    for (int campaign = 0; id != 0 && campaign < phone.pack().count(AssetKind::Campaign); ++campaign) {
        const CampaignProgress progress(phone, campaign);
        TextList names = progress.campaign_.stages;
        for (int place = 0; names.size() > 0; ++place)
            if (progress.idOf(names.takeFirst()) == id)
                return StagePlace{campaign, place};
    }
    return std::nullopt;
}

StageView CampaignProgress::stage(int place) const {
    const auto index = phone_.pack().find(AssetKind::Stage, campaign_.stages[place]);
    return index ? phone_.pack().stage(*index) : StageView();
}

std::optional<Setup> CampaignProgress::setup(int place) const {
    auto setup = setupOf(phone_.pack(), stage(place));
    if (setup)
        setup->stage = idOf(campaign_.stages[place]);
    return setup;
}

int CampaignProgress::after(int place) const {
    do
        ++place;
    while (place < size() && !setup(place));
    return std::min(place, size());
}

StageResult CampaignProgress::best(int place) const {
    const Record record(phone_.platform.store().read(recordOf(idOf(campaign_.stages[place]))));
    if (record.isEmpty())
        return {};
    std::uint32_t version = 0;
    std::uint8_t stars = 0;
    std::uint16_t moves = 0;
    TagReader fields = record.fields();
    fields(kVersionOfStageTag, version);
    fields(kStarsTag, stars);
    fields(kMovesTag, moves);
    const auto now = setup(place);
    return now && versionOf(*now) == version ? StageResult{true, std::min<int>(stars, kMostStars), moves}
                                             : StageResult{true};
}

int CampaignProgress::frontier() const {
    int cleared = size() - 1;
    while (cleared >= 0 && !best(cleared).isCleared)
        --cleared;
    return after(cleared);
}

void CampaignProgress::record(int place, const Setup& played, StageResult result) const {
    Store& store = phone_.platform.store();
    const StoreLock lock(store);
    const StageResult old = best(place);
    const auto now = setup(place);
    // A paused game may be from before an edit. It then clears the stage, and no more.
    if (!now || versionOf(*now) != versionOf(played))
        result = {};
    const int moves =
        old.moves > 0 && (result.moves == 0 || old.moves < result.moves) ? old.moves : result.moves;
    store.write(recordOf(idOf(campaign_.stages[place])),
                Record::of([&](TagWriter& fields) {
                    fields(kVersionOfStageTag, versionOf(now.value_or(played)));
                    fields(kStarsTag, std::uint8_t(std::max(old.stars, result.stars)));
                    fields(kMovesTag, std::uint16_t(std::min(moves, 0xffff)));
                }).bytes());
}

int CampaignProgress::lives() const {
    std::uint8_t lives = 0;
    const Record record(phone_.platform.store().read(recordOf(phone_.numberInPack(name_))));
    record.fields()(kLivesTag, lives);
    return lives > 0 ? std::min(lives, campaign_.rules.lives) : campaign_.rules.lives;
}

void CampaignProgress::setLives(int lives) const {
    const Record record = Record::of([lives](TagWriter& fields) { fields(kLivesTag, std::uint8_t(lives)); });
    phone_.platform.store().write(recordOf(phone_.numberInPack(name_)), record.bytes());
}

} // namespace brick::snake
