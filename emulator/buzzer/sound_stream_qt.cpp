// Sound through Qt Multimedia, on systems other than Linux.

#include "emulator/buzzer/sound_stream.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace brick::emulator {
namespace {

/// Pushes samples; in pull mode QAudioSink lags, and stalls after one empty read.
class SinkStream final : public SoundStream {
public:
    explicit SinkStream(const std::function<void()>& onUnderrun) {
        if (device_.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(kSampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        sink_.emplace(device_, format);
        sink_->setBufferSize(format.bytesForDuration(std::chrono::microseconds(kBuffer).count()));
        input_ = sink_->start();
        QObject::connect(&*sink_, &QAudioSink::stateChanged, [onUnderrun](QAudio::State state) {
            if (state == QAudio::IdleState)
                onUnderrun();
        });
        // The next stream is opened on the new default.
        QObject::connect(&devices_, &QMediaDevices::audioOutputsChanged, &*sink_, [this] {
            if (QMediaDevices::defaultAudioOutput() != device_)
                sink_->stop();
        });
    }

    std::optional<std::size_t> room() override {
        if (!isOpen())
            return std::nullopt;
        return std::max<qsizetype>(std::min(sink_->bytesFree(), sink_->bufferSize()), 0) /
               sizeof(std::int16_t);
    }

    void write(std::span<const std::int16_t> samples) override {
        input_->write(reinterpret_cast<const char*>(samples.data()), qint64(samples.size_bytes()));
    }

    void setPaused(bool isPaused) override {
        if (isOpen())
            isPaused ? sink_->suspend() : sink_->resume();
    }

private:
    bool isOpen() const { return input_ != nullptr && sink_->state() != QAudio::StoppedState; }

    QMediaDevices devices_;
    QAudioDevice device_ = QMediaDevices::defaultAudioOutput();
    std::optional<QAudioSink> sink_;
    QIODevice* input_ = nullptr;
};

} // namespace

std::unique_ptr<SoundStream> openSoundStream(const std::function<void()>& onUnderrun) {
    return std::make_unique<SinkStream>(onUnderrun);
}

} // namespace brick::emulator
