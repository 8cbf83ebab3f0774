#pragma once

#include "core/phone/playthrough.h"
#include "core/script/api/world.h"

namespace brick::script {

inline constexpr std::uint8_t kAppId = 2;

/// Whether this build runs any scripts. The page of a pack that has none holds none of this code.
#ifdef BRICKPHONE_WITHOUT_SCRIPTS
inline constexpr bool kRunsScripts = false;
#else
inline constexpr bool kRunsScripts = true;
#endif

/// Whether the phone runs the pack's scripts in place of Snake.
inline bool isGame(const PackView& pack) {
    return kRunsScripts && pack.find(AssetKind::Script, kMainScript).has_value();
}

/// With the pack and the keys, all that decides a game.
struct Start {
    std::uint32_t seed = 1;
    TopScores topScores{};
    SavedData saved;

    Record toRecord() const;
    static std::optional<Start> fromRecord(const Record& record);
};

/// One run of a pack's scripts. A step is a frame.
class Game final : public Playthrough {
public:
    /// What it asks of malloc().
    static constexpr std::size_t kMostStateBytes = sizeof(Sandbox) + sizeof(World) + 1024;

    /// Runs the main script and init(). `pack` must be a game. It and `monitor`, if any, must outlive this.
    Game(const PackView& pack, const Start& start, Monitor* monitor = nullptr);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    /// The last frame that was finished.
    void draw(Canvas& canvas) const override;
    /// Releases all keys.
    void suspend() override;

    Info info() const override;
    Progress progress() const override;
    /// Only the Start: Lua's state is too large for a record. A replay's keys lead on from there.
    Record save() const override { return start_.toRecord(); }

    /// As the last frame left it.
    const World& world() const;
    /// Has the error, and what the last frame took.
    const Sandbox& sandbox() const;
    std::size_t liveMemory();
    bool hasFailed() const { return !sandbox().error().empty(); }

    void restart();
    /// The whole state. It holds addresses, so a copy can only be put back into this same Game.
    std::span<const std::byte> snapshot() const;
    void restore(std::span<const std::byte> snapshot);

private:
    struct State;

    const PackView& pack_;
    Start start_;
    Monitor* monitor_;
    /// The one allocation, so that Snake never pays for the arena.
    State* state_;
};

/// Null if it is another App's.
inline const Game* asScriptGame(const Playthrough& game) {
    return kRunsScripts && game.info().app == kAppId ? static_cast<const Game*>(&game) : nullptr;
}

} // namespace brick::script
