#include "emulator/buzzer/buzzer.h"

#include "emulator/buzzer/sound_output.h"
#include "support/plugin.h"

#include <QDeadlineTimer>
#include <QThread>

#include <atomic>

namespace brick::emulator {
namespace {

using namespace std::chrono_literals;

/// A tone that has waited this long for a slow device no longer belongs to what is on the screen.
constexpr auto kLongestDelay = 250ms;
constexpr auto kLongestGoodbye = 500ms;

std::atomic<int> dropoutCount = 0;

class SoundThread : public QThread {
public:
    static SoundThread& instance() {
        // It is never deleted: a sound server that hangs may hold it past the end of the program.
        static auto* const thread = new SoundThread;
        return *thread;
    }

    void play(Tone tone, int volume) {
        QMetaObject::invokeMethod(&mailbox_, [this, tone, volume, deadline = QDeadlineTimer(kLongestDelay)] {
            if (output_ && (tone.pitch == kRest || !deadline.hasExpired()))
                output_->play(tone, volume);
        });
    }

private:
    SoundThread() {
        setObjectName(u"sound"_qs);
        mailbox_.moveToThread(this);
        start();
        qAddPostRoutine([] {
            instance().quit();
            instance().wait(QDeadlineTimer(kLongestGoodbye));
        });
    }

    void run() override {
        if (auto* create = pluginFunction<CreateSoundOutput>("brickphone_sound", "createSoundOutput"))
            output_.reset(create([] { ++dropoutCount; }));
        exec();
        output_.reset();
    }

    QObject mailbox_;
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
