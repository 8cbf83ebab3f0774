#pragma once

// What an App adds to have replays and rewind. core/replay does the rest.

#include "core/engine/app.h"
#include "core/pack/roles.h"
#include "core/storage/score_list.h"

#include <optional>

namespace brick {

/// One game, as an App of its own with no menus. Each of its events is one step, and it matters only between
/// which two steps a key comes.
class Playthrough : public App {
public:
    struct Info {
        /// The App's kId.
        std::uint8_t app = 0;
        /// The keys that are worth recording, and whether their releases are too.
        KeySet keys{0xffff};
        bool readsReleases = true;
        std::uint32_t seed = 0;
        // For lists of replays.
        int level = 0;
        std::string_view mode;
        std::string_view maze;
    };

    struct Progress {
        int steps = 0;
        int score = 0;
        bool isOver = false;
        /// What the last step sounded.
        std::optional<TuneEvent> sound;
    };

    virtual Info info() const = 0;
    virtual Progress progress() const = 0;
    /// All that it takes to go on from here.
    virtual Record save() const = 0;

protected:
    ~Playthrough() = default;
};

/// Follows the games that a person plays, for a port that records them.
class GameObserver {
public:
    /// Play begins or goes on, which may be anywhere in a game.
    virtual void began(const Playthrough& game) = 0;
    virtual void stepped(const Playthrough& game) = 0;
    /// It has been stored, to be continued.
    virtual void paused(const Playthrough& /*game*/) {}
    /// `isRanked` is false for practice.
    virtual void ended(bool /*isRanked*/, const std::optional<Placing>& /*placing*/) {}

protected:
    ~GameObserver() = default;
};

/// An App that tells the phone's GameObserver of its games, and can be put back to any moment of one.
class RecordedApp : public App {
public:
    /// Whether it is showing a person's game, or the result of one.
    virtual bool showsGame() const = 0;
    /// Waits for a key in the game that Playthrough::save() gave, outside the top scores. Any other game in
    /// play is paused first. False if this one will not be kept when it is left.
    virtual bool resume(const Record& game) = 0;
    /// Keeps the game in play out of the top scores.
    virtual void disqualify() = 0;

protected:
    ~RecordedApp() = default;
};

} // namespace brick
