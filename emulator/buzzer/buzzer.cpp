#include "emulator/buzzer/buzzer.h"

#include "emulator/buzzer/sound_output.h"
#include "emulator/plugins.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QThread>

#include <atomic>

namespace brick::emulator {
namespace {

using namespace std::chrono_literals;

/// On an open device a tone may be this late and still be played whole.
constexpr auto kLongestDelay = 250ms;
constexpr auto kExitTimeout = 500ms;

std::atomic<int> dropoutCount = 0;

class SoundThread : public QThread {
public:
    static SoundThread& instance() {
        // It is never deleted: a sound device that hangs may hold it past the end of the program.
        static auto* const thread = new SoundThread;
        return *thread;
    }

    void play(Tone tone, int volume) {
        QElapsedTimer sinceAsked;
        sinceAsked.start();
        QMetaObject::invokeMethod(&context_, [=, this, wasOpen = isOpen_.load()]() mutable {
            // A late tone ends when it would have, so that a tune stays in time with the screen.
            if (const Millis waited(sinceAsked.elapsed()); !wasOpen || waited > kLongestDelay)
                tone = waited < tone.length ? Tone{tone.pitch, tone.length - waited} : Tone{};
            if (output_)
                output_->play(tone, volume);
        });
    }

private:
    SoundThread() {
        setObjectName(u"sound"_s);
        context_.moveToThread(this);
        start();
        qAddPostRoutine([] {
            instance().quit();
            instance().wait(QDeadlineTimer(kExitTimeout));
        });
    }

    void run() override {
        if (auto* create = Plugins::function<CreateSoundOutput>(u"brickphone_sound"_s, "createSoundOutput",
                                                                Plugins::tr("There is no sound.")))
            output_.reset(create([] { ++dropoutCount; }));
        isOpen_ = true;
        exec();
        output_.reset();
    }

    std::atomic<bool> isOpen_ = false;
    /// These two belong to the thread.
    QObject context_;
    std::unique_ptr<SoundOutput> output_;
};

} // namespace

void Buzzer::prepare() {
    SoundThread::instance();
}

int Buzzer::dropouts() {
    return dropoutCount;
}

void Buzzer::play(Tone tone) {
    if (isMuted_ || volume_ == 0)
        tone = {};
    const bool wasSounding = std::exchange(isSounding_, tone.pitch != kRest);
    if (isSounding_ || wasSounding)
        SoundThread::instance().play(tone, volume_);
}

void Buzzer::setMuted(bool isMuted) {
    isMuted_ = isMuted;
    if (isMuted)
        stop();
}

} // namespace brick::emulator
