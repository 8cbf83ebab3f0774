#pragma once

#include "pack/pack.h"

#include <QTimer>

#include <optional>

namespace brick::editor {

/// Plays a tune for its designer, through any edits made meanwhile.
class Audition : public QObject {
    Q_OBJECT

public:
    Audition();

    void setMelody(const Melody& melody);
    void setLooping(bool loops) { loops_ = loops; }
    void start(int tick);
    void stop();
    bool isPlaying() const { return began_.has_value(); }

signals:
    void sounded(brick::Tone tone);
    /// Often enough for a play head to glide.
    void moved(int tick);
    void stopped();

private:
    Millis position() const;
    int tick() const;
    void wake();

    Melody melody_;
    bool loops_ = false;
    QTimer timer_;
    /// By timeSinceBoot(); none while it is silent.
    std::optional<std::chrono::nanoseconds> began_;
    /// Where in the tune it began, and where the next tone is due.
    Millis origin_{};
    Millis due_{};
};

} // namespace brick::editor
