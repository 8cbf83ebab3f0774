#include "emulator/buzzer/sound_output.h"

#include "emulator/buzzer/sound_stream.h"
#include "emulator/look/synthesiser.h"
#include "support/plugin.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <vector>

namespace brick::emulator {
namespace {

using namespace std::chrono_literals;

constexpr auto kFeedPeriod = 3ms;
/// Silence is fed for this long after a sound, since more usually follows. Then everything sleeps.
constexpr auto kLinger = 700ms;
/// While there is no sound device, not every note of a tune looks for one.
constexpr auto kTimeBetweenOpenings = 500ms;

/// Feeds the synthesiser's samples to a SoundStream. After that breaks, the next tone opens another.
class StreamFeeder final : public SoundOutput {
public:
    explicit StreamFeeder(std::function<void()> onDropout) : onDropout_(std::move(onDropout)) {
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.setInterval(kFeedPeriod);
        connect(&timer_, &QTimer::timeout, this, &StreamFeeder::feed);
        wake();
    }

    void play(Tone tone, int volume) override {
        if (!timer_.isActive() && tone.pitch != kRest)
            wake();
        if (!timer_.isActive())
            return;
        synthesiser_.setVolume(volume);
        synthesiser_.play(tone);
        sleepDeadline_.setRemainingTime(tone.length + kLinger);
        if (stream_)
            feed();
    }

private:
    void wake() {
        if (stream_ && stream_->room()) {
            stream_->setPaused(false);
        } else if (nextOpening_.hasExpired()) {
            nextOpening_.setRemainingTime(kTimeBetweenOpenings);
            // The timer's first feed opens another. That asks the X server, which must show the key first.
            stream_.reset();
        } else {
            return;
        }
        timer_.start();
        // Silence goes first, or the first note would be heard sooner than the rest and spoil the rhythm.
        sleepDeadline_.setRemainingTime(kLinger);
        if (stream_)
            feed();
    }

    void sleep() {
        timer_.stop();
        synthesiser_ = Synthesiser(SoundStream::kSampleRate);
        isMidSound_ = false;
        stream_->setPaused(true);
    }

    void feed() {
        if (!stream_)
            stream_ = openSoundStream([this] {
                if (isMidSound_)
                    onDropout_();
            });
        const std::optional<std::size_t> room = stream_->room();
        if (!room || sleepDeadline_.hasExpired())
            return sleep();
        if (*room == 0)
            return;
        samples_.resize(*room);
        synthesiser_.render(samples_);
        stream_->write(samples_);
        isMidSound_ = synthesiser_.isPlaying();
    }

    std::function<void()> onDropout_;
    bool isMidSound_ = false;
    std::unique_ptr<SoundStream> stream_;
    Synthesiser synthesiser_{SoundStream::kSampleRate};
    std::vector<std::int16_t> samples_;
    QTimer timer_;
    QDeadlineTimer sleepDeadline_;
    QDeadlineTimer nextOpening_;
};

} // namespace

BRICKPHONE_PLUGIN_ENTRY SoundOutput* createSoundOutput(const std::function<void()>& onDropout) {
    return new StreamFeeder(onDropout);
}

} // namespace brick::emulator
