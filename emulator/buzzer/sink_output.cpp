#include "emulator/buzzer/sound_output.h"
#include "emulator/look/synthesiser.h"
#include "support/plugin.h"

#include <QAudioSink>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QTimer>

#include <memory>
#include <vector>

namespace brick::emulator {
namespace {

using namespace std::chrono_literals;

constexpr int kSampleRate = 48'000;
constexpr auto kBuffer = 30ms;
constexpr auto kFeedPeriod = 3ms;
/// Silence is fed for this long after a sound, since more usually follows. Then everything sleeps.
constexpr auto kLinger = 700ms;

/// Pushes samples into a short buffer; in pull mode QAudioSink lags, and stalls after one empty read.
class SinkOutput final : public SoundOutput {
public:
    explicit SinkOutput(std::function<void()> onDropout) : onDropout_(std::move(onDropout)) {
        feeder_.setTimerType(Qt::PreciseTimer);
        feeder_.setInterval(kFeedPeriod);
        connect(&feeder_, &QTimer::timeout, this, &SinkOutput::feed);
        connect(&devices_, &QMediaDevices::audioOutputsChanged, this, &SinkOutput::followDefaultDevice);
        if (open())
            sink_->suspend();
    }

    void play(Tone tone, int volume) override {
        if (!feeder_.isActive() && (tone.pitch == kRest || !wake()))
            return;
        synthesiser_.setVolume(volume);
        synthesiser_.play(tone);
        feed();
    }

private:
    bool open() {
        sink_.reset();
        device_ = QMediaDevices::defaultAudioOutput();
        if (device_.isNull())
            return false;
        QAudioFormat format;
        format.setSampleRate(kSampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_ = std::make_unique<QAudioSink>(device_, format);
        sink_->setBufferSize(format.bytesForDuration(std::chrono::microseconds(kBuffer).count()));
        stream_ = sink_->start();
        connect(sink_.get(), &QAudioSink::stateChanged, this, [this](QAudio::State state) {
            if (state == QAudio::IdleState && isMidSound_)
                onDropout_();
        });
        return isOpen();
    }

    bool isOpen() const { return sink_ && stream_ != nullptr && sink_->state() != QAudio::StoppedState; }

    bool wake() {
        if (isOpen())
            sink_->resume();
        else if (!open())
            return false;
        feeder_.start();
        // Silence goes first, or the first note would be heard sooner than the rest and spoil the rhythm.
        sleepDeadline_.setRemainingTime(kLinger);
        feed();
        return true;
    }

    void sleep() {
        feeder_.stop();
        synthesiser_ = Synthesiser(kSampleRate);
        isMidSound_ = false;
        if (isOpen())
            sink_->suspend();
    }

    void followDefaultDevice() {
        if (QMediaDevices::defaultAudioOutput() == device_)
            return;
        sink_.reset();
        sleep();
    }

    void feed() {
        if (synthesiser_.isPlaying())
            sleepDeadline_.setRemainingTime(kLinger);
        if (!isOpen() || sleepDeadline_.hasExpired()) {
            sleep();
            return;
        }
        // PulseAudio gives -1 free bytes for a stream whose server has gone.
        samples_.resize(std::max<qsizetype>(std::min(sink_->bytesFree(), sink_->bufferSize()), 0) /
                        sizeof(std::int16_t));
        if (samples_.empty())
            return;
        synthesiser_.render(samples_);
        // Qt 6.4 deadlocks after a write to such a stream, so ask again at the last moment.
        if (sink_->bytesFree() <= 0)
            return;
        stream_->write(reinterpret_cast<const char*>(samples_.data()),
                       qint64(std::span(samples_).size_bytes()));
        isMidSound_ = synthesiser_.isPlaying();
    }

    std::function<void()> onDropout_;
    QMediaDevices devices_;
    QAudioDevice device_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    Synthesiser synthesiser_{kSampleRate};
    std::vector<std::int16_t> samples_;
    QTimer feeder_;
    QDeadlineTimer sleepDeadline_;
    bool isMidSound_ = false;
};

} // namespace

BRICKPHONE_PLUGIN_ENTRY SoundOutput* createSoundOutput(const std::function<void()>& onDropout) {
    return new SinkOutput(onDropout);
}

} // namespace brick::emulator
