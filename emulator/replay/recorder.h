#pragma once

#include "core/snake/snake_app.h"
#include "emulator/replay/archive.h"

namespace brick::replay {

/// Records every game that a person plays on a SnakeApp, and can put the App back to any moment of it.
class Recorder : public QObject, private snake::GameObserver {
    Q_OBJECT

public:
    Recorder(snake::SnakeApp& app, Store& store, Archive archive = Archive(), QObject* parent = nullptr);
    ~Recorder() override;

    /// The game in play, or else the last one; none before the first.
    const std::optional<Replay>& replay() const { return replay_; }
    const Archive& archive() const { return archive_; }

    /// Whether the phone is showing a person's game, or the result of one.
    bool hasGameOnScreen() const;

    /// Goes back to wait for a key. False if there is no game on the screen or it is at its start.
    bool rewind(int steps);
    /// Has the App wait for a key at the end of `replay`. A ranked game in play is paused first.
    void takeOver(const Replay& replay);

    Result<> quickSave();
    Result<> quickLoad();

    /// While this is set, as it is at any but the true speed, games stay out of the top scores.
    void setAssisted(bool isAssisted);

signals:
    /// A replay or a game cannot be kept. Plain text, for the user.
    void notice(const QString& message);

private:
    void began(const snake::Match& match) override;
    void stepped(const snake::Match& match) override;
    void ended(const snake::Match& match) override;
    void paused(const snake::Match& match) override;

    void restartFrom(const snake::Game& game);
    void check(const Result<>& kept);

    snake::SnakeApp& app_;
    Store& store_;
    Archive archive_;
    std::optional<Replay> replay_;
    bool isAssisted_ = false;
    bool hasReportedTrouble_ = false;
};

} // namespace brick::replay
