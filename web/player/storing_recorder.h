#pragma once

#include "core/replay/challenge.h"
#include "core/replay/recorder.h"
#include "web/player/browser_store.h"

namespace brick::web {

/// The page's Recorder. It stores the keys of a paused game, so that the game can still become a challenge
/// when it is finished after a reload.
class StoringRecorder final : public replay::Recorder {
public:
    StoringRecorder(const PackView& pack, BrowserStore& store) : Recorder(pack), pack_(pack), store_(store) {}

    /// The last game, if it has been played to its end.
    const replay::Replay* finishedGame() const { return replay() && replay()->isOver ? &*replay() : nullptr; }

private:
    static constexpr const char* kName = "paused-keys";

    void began(const Playthrough& game) override {
        if (game.progress().steps > 0 && !continuesInto(game)) {
            const ByteSpan code = store_.load(kName);
            const auto stored = replay::readChallenge(std::string(code.begin(), code.end()), pack_);
            if (const auto* earlier = std::get_if<replay::Replay>(&stored))
                takeOver(*earlier);
        }
        Recorder::began(game);
    }

    void paused(const Playthrough& /*game*/) override {
        const std::string code = replay::writeChallenge(*replay(), pack_).value_or("");
        BrowserStore::save(kName, {reinterpret_cast<const std::uint8_t*>(code.data()), code.size()});
    }

    const PackView& pack_;
    BrowserStore& store_;
};

} // namespace brick::web
