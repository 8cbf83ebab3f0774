#pragma once

#include "core/replay/replay.h"
#include "core/script/voice.h"
#include "editor/code/script_error.h"
#include "support/compiled_pack.h"

#include <QFutureWatcher>
#include <QPromise>

#include <variant>

namespace brick::editor {

/// The game on the live phone. After an edit it starts again in the background and plays the designer's keys
/// up to the same frame. If that takes long, it shows them being played. A version that fails on the way
/// never replaces the one that was on the screen.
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
    /// While it shows the keys being played, how far that has come.
    std::optional<int> percentReplayed() const {
        return preview_ ? std::optional(preview_->percent) : std::nullopt;
    }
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

    struct Preview {
        Canvas frame;
        int percent = 0;
    };

    /// Previews, and then the run.
    using CatchUpResult = std::variant<Preview, std::shared_ptr<Run>>;

    static void catchUp(QPromise<CatchUpResult>& promise, const CompiledPack& pack, replay::Replay played);
    void startCatchingUp();
    void take(const Preview& preview);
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
    QFutureWatcher<CatchUpResult> next_;
    std::optional<Preview> preview_;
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
