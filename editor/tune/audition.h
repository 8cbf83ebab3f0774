#pragma once

#include "pack/pack.h"

#include <QElapsedTimer>
#include <QTimer>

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
    bool isPlaying() const { return clock_.isValid(); }

signals:
    void sounded(brick::Tone tone);
    /// Often enough for a play head to glide.
    void moved(int tick);
    void stopped();

private:
    int tick() const;
    void wake();

    Melody melody_;
    bool loops_ = false;
    QTimer timer_;
    QElapsedTimer clock_;
    /// Where in the tune the clock began, and where the next tone is due.
    Millis origin_{};
    Millis due_{};
};

} // namespace brick::editor
