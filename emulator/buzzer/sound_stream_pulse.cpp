// Sound through PulseAudio, or PipeWire in its place. Qt 6.4 cannot serve here: it stops looking for a server
// after one refused connection, and deadlocks after a write to a server that has just died.

#include "emulator/buzzer/sound_stream.h"

#include <pulse/pulseaudio.h>

namespace brick::emulator {
namespace {

/// No call waits for the server, so one that hangs cannot hold up the sound thread or the program's exit.
class PulseStream final : public SoundStream {
public:
    explicit PulseStream(std::function<void()> onUnderrun) : onUnderrun_(std::move(onUnderrun)) {
        if (loop_)
            context_.reset(pa_context_new(pa_mainloop_get_api(loop_.get()), "Brickphone"));
        if (context_ && pa_context_connect(context_.get(), nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0)
            context_.reset();
    }

    std::optional<std::size_t> room() override {
        if (!context_)
            return std::nullopt;
        exchange();
        const pa_context_state_t state = pa_context_get_state(context_.get());
        if (state != PA_CONTEXT_READY)
            return PA_CONTEXT_IS_GOOD(state) ? std::optional<std::size_t>(0) : std::nullopt;
        if ((!stream_ && !connectStream()) || !PA_STREAM_IS_GOOD(pa_stream_get_state(stream_.get())))
            return std::nullopt;
        return isReady() ? pa_stream_writable_size(stream_.get()) / sizeof(std::int16_t) : 0;
    }

    void write(std::span<const std::int16_t> samples) override {
        pa_stream_write(stream_.get(), samples.data(), samples.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE);
        exchange();
    }

    void setPaused(bool isPaused) override {
        if (!isReady())
            return;
        if (pa_operation* request = pa_stream_cork(stream_.get(), int(isPaused), nullptr, nullptr))
            pa_operation_unref(request);
        exchange();
    }

private:
    static void closeContext(pa_context* context) {
        pa_context_disconnect(context);
        pa_context_unref(context);
    }

    bool isReady() const { return stream_ && pa_stream_get_state(stream_.get()) == PA_STREAM_READY; }

    /// Sends what is queued, and reads what has arrived.
    void exchange() {
        constexpr int kMostRounds = 16;
        for (int round = 0; round < kMostRounds && pa_mainloop_iterate(loop_.get(), 0, nullptr) > 0;)
            ++round;
    }

    bool connectStream() {
        constexpr pa_sample_spec kFormat{PA_SAMPLE_S16NE, kSampleRate, 1};
        constexpr auto kServersChoice = std::uint32_t(-1);
        const auto length = std::uint32_t(pa_usec_to_bytes(kBuffer.count() * PA_USEC_PER_MSEC, &kFormat));
        const pa_buffer_attr buffer{kServersChoice, length, kServersChoice, kServersChoice, kServersChoice};
        stream_.reset(pa_stream_new(context_.get(), "Buzzer", &kFormat, nullptr));
        if (!stream_)
            return false;
        pa_stream_set_underflow_callback(
            stream_.get(),
            [](pa_stream* /*stream*/, void* self) { static_cast<PulseStream*>(self)->onUnderrun_(); }, this);
        // With no device named, the server moves the stream whenever its default changes.
        return pa_stream_connect_playback(stream_.get(), nullptr, &buffer, PA_STREAM_ADJUST_LATENCY, nullptr,
                                          nullptr) == 0;
    }

    std::function<void()> onUnderrun_;
    std::unique_ptr<pa_mainloop, void (*)(pa_mainloop*)> loop_{pa_mainloop_new(), pa_mainloop_free};
    std::unique_ptr<pa_context, void (*)(pa_context*)> context_{nullptr, closeContext};
    std::unique_ptr<pa_stream, void (*)(pa_stream*)> stream_{nullptr, pa_stream_unref};
};

} // namespace

std::unique_ptr<SoundStream> openSoundStream(const std::function<void()>& onUnderrun) {
    return std::make_unique<PulseStream>(onUnderrun);
}

} // namespace brick::emulator
