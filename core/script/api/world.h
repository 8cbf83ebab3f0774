#pragma once

#include "core/engine/canvas.h"
#include "core/engine/keys.h"
#include "core/engine/platform.h"
#include "core/pack/pack_view.h"
#include "core/script/api/saved_data.h"
#include "core/script/sandbox/sandbox.h"

namespace brick::script {

/// The keys as one frame sees them.
struct Input {
    KeySet wasDown;
    KeySet down;
    /// Since the frame before. A quick tap is in both, and not in `down`.
    KeySet pressed;
    KeySet released;
};

struct Music {
    std::optional<int> tune;
    bool loops = true;
    /// How often it has been set, so that starting the same tune again is a change.
    int changes = 0;

    friend bool operator==(const Music&, const Music&) = default;
};

/// What one frame asks of the buzzer and the motor.
struct Effects {
    std::optional<int> tune;
    std::optional<Tone> tone;
    Millis vibration{};
};

/// How the next shape is drawn. Each frame starts from these values.
struct Pen {
    /// A sprite's index, or one of these.
    enum Face : std::int16_t { Small = -1, Menu = -2, Large = -3 };

    Point camera;
    Rect clip = Canvas::kBounds;
    int font = Small;
};

/// All that a script can see or change outside Lua. It owns nothing, so its bytes are a snapshot.
struct World final : Sandbox::Host {
    World(const PackView& itsPack, Monitor* itsMonitor) : pack(itsPack), monitor(itsMonitor) {}

    bool hasScript(std::string_view name) const override {
        return pack.find(AssetKind::Script, name).has_value();
    }
    Millis clock() const override { return monitor != nullptr ? monitor->clock() : Millis(); }

    const PackView& pack;
    /// May be null.
    Monitor* monitor;
    std::uint32_t seed = 0;
    int frameRate = kFrameRates[0];
    /// How many frames have begun.
    int frame = 0;

    Input input;
    Canvas canvas;
    Pen pen;
    Music music;
    Effects effects;
    bool isLit = true;

    SavedData saved;
    TopScores topScores{};
    int score = 0;
    bool isOver = false;
};

} // namespace brick::script
