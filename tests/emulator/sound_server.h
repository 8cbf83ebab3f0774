#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <span>
#include <vector>

namespace brick::test {

/// A private PulseAudio server, which this process then plays to, and a recording of what it is played.
class SoundServer {
public:
    static constexpr int kSampleRate = 48'000;

    SoundServer();
    ~SoundServer();
    Q_DISABLE_COPY_MOVE(SoundServer)

    /// False if PulseAudio is not installed.
    bool start();
    /// With no goodbye, as when it crashes.
    void kill();
    /// It keeps its connections, and answers nothing.
    void hang();

    /// What has been played since the last call.
    std::vector<std::int16_t> take();
    QIODevice& recording() { return recorder_; }

private:
    QTemporaryDir home_;
    QProcess server_;
    QProcess recorder_;
};

/// From 0 to 1.
double peakOf(std::span<const std::int16_t> samples);

} // namespace brick::test
