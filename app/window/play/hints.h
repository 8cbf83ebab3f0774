#pragma once

#include "core/engine/app.h"
#include "emulator/preferences.h"

namespace brick::app {

enum class Pace { Normal, Slow, Fast, Frozen };

/// All that decides which hints are of use.
struct Situation {
    Activity activity = Activity::Other;
    Pace pace = Pace::Normal;
    /// What the LCD calls the Navi key, in English; empty if it does not say.
    std::string_view softKey;
    /// The title or the main menu, from which there is no going back.
    bool isAtTop = false;
    bool isFullScreen = false;
    bool usesGamepad = false;

    friend bool operator==(const Situation&, const Situation&) = default;
};

struct Hint {
    struct Cap {
        QString title;
        /// For an arrow, which is drawn in place of the title: quarter turns from up.
        std::optional<int> turns;

        friend bool operator==(const Cap&, const Cap&) = default;
    };

    QList<Cap> caps;
    QString meaning;

    friend bool operator==(const Hint&, const Hint&) = default;
};

struct Hints {
    /// What is happening.
    QString heading;
    /// The most useful first.
    QList<Hint> rows;

    friend bool operator==(const Hints&, const Hints&) = default;
};

/// With the player's own keys or buttons. What is bound to none is left out.
Hints hintsFor(const Situation& situation, const emulator::Options& options);

} // namespace brick::app
