#pragma once

#include "core/replay/playback.h"
#include "core/shell/shell.h"

namespace brick::replay {

/// An App in which a person plays a replay's game from its start, with the replay's snake as a ghost and its
/// score to beat. It stands in front of the Shell, which runs the game, and it ends by showing who won. Once
/// the player has left the race it passes everything on, so a port need not take it away.
class Race final : public App, private GameObserver {
public:
    /// `rival` must be valid. `shell` must outlive this, and keep its observer meanwhile.
    Race(Shell& shell, Replay rival);
    ~Race();
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override { return shell_.untilNextEvent(); }
    void advance(Millis elapsed) override { shell_.advance(elapsed); }
    void draw(Canvas& canvas) const override;
    void describe(Scene& scene) const override { shell_.describe(scene); }
    Activity activity() const override { return showsResult() ? Activity::GameOver : shell_.activity(); }
    void suspend() override { shell_.suspend(); }

    /// False once the result is dismissed, or another game has begun.
    bool isOn() const { return isOn_; }

private:
    void began(const Playthrough& game) override;
    void stepped(const Playthrough& game) override;
    void paused(const Playthrough& game) override;
    void ended(bool isRanked, const std::optional<Placing>& placing) override;

    void follow(const Playthrough& game);
    bool showsBoard() const { return isOn_ && !hasMovedOn_ && shell_.snake().page() == snake::Page::Play; }
    bool showsResult() const { return isOn_ && player_.isOver && !showsBoard(); }
    void drawGhost(Canvas& canvas) const;
    void drawScoreToBeat(Canvas& canvas) const;
    void drawResult(Canvas& canvas) const;

    Shell& shell_;
    /// The port's own, which still hears everything.
    GameObserver* observer_;
    Replay rival_;
    Playback ghost_;
    int firstStep_;
    Playthrough::Progress player_;
    bool isOn_ = true;
    /// The Shell has gone straight from the end to another game, as it does after a lost stage.
    bool hasMovedOn_ = false;
};

} // namespace brick::replay
