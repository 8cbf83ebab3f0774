#pragma once

#include "core/replay/replay.h"
#include "core/script/voice.h"
#include "support/compiled_pack.h"

#include <QFutureWatcher>

namespace brick::editor {

/// An error of a script, and where it is.
struct ScriptError {
    /// Empty if it is in no script.
    QString script;
    /// From 1.
    int line = 0;
    QString cause;

    /// Reads "main:12: cause".
    static ScriptError fromText(const QString& text);
    QString toString() const;

    friend bool operator==(const ScriptError&, const ScriptError&) = default;
};

/// The game on the live phone. After an edit it starts again in the background and plays the designer's keys
/// up to the same frame. A version that fails on the way never replaces the one on the screen.
class LiveGame final : public QObject, public App {
    Q_OBJECT

public:
    /// For the console.
    static constexpr int kLinesKept = 500;

    struct Load {
        /// Of the handheld's time for a frame, in the busiest frame of the last second.
        int timePercent = 0;
        int memoryBytes = 0;
    };

    /// `change` runs what it is given through Runner::apply().
    LiveGame(Platform& platform, std::function<void(const std::function<void()>&)> change);
    ~LiveGame() override;

    /// `pack` must be a game.
    void follow(const CompiledPack& pack);
    /// Forgets the keys, and takes a new seed.
    void restart();
    /// Forgets the game too.
    void clear();

    const std::optional<ScriptError>& error() const { return error_; }
    Load load() const { return load_; }
    int frame() const;
    bool isOver() const;
    bool isPaused() const { return isPaused_; }
    /// Whether it shows the latest edit, or that edit's error.
    bool isUpToDate() const { return !isCatchingUp_; }
    const QStringList& printed() const { return printed_; }

    void handle(KeyEvent event) override;
    Millis untilNextEvent() const override;
    void advance(Millis elapsed) override;
    void draw(Canvas& canvas) const override;
    /// A game that has been played waits where it is. One that has not runs on, so that its title moves.
    void suspend() override;

signals:
    /// The error, the load, or whether it runs.
    void statusChanged();
    /// All of printed() is new.
    void restarted();
    void linesPrinted(const QStringList& lines);
    /// After each frame.
    void lightSet(bool isLit);

private:
    struct Run;

    static void catchUp(QPromise<std::shared_ptr<Run>>& promise, const CompiledPack& pack,
                        replay::Replay played);
    void startCatchingUp();
    void take(const std::shared_ptr<Run>& run);
    bool isRunning() const;
    void noteFrame();
    void measure();

    Platform& platform_;
    std::function<void(const std::function<void()>&)> change_;
    std::optional<CompiledPack> pack_;
    /// The start, and every key up to the frame that the designer has reached.
    replay::Replay played_;
    std::shared_ptr<Run> run_;
    QFutureWatcher<std::shared_ptr<Run>> next_;
    script::Voice voice_{platform_};
    QStringList printed_;
    std::optional<ScriptError> error_;
    Load load_;
    KeySet down_;
    int busiestSteps_ = 0;
    bool hasKeys_ = false;
    bool isPaused_ = false;
    bool isCatchingUp_ = false;
};

} // namespace brick::editor
