#include "emulator/buzzer/buzzer.h"

#include "emulator/buzzer/sound_output.h"
#include "support/literals.h"
#include "support/plugin.h"

#include <QDeadlineTimer>
#include <QThread>

#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace brick::emulator {
namespace {

using namespace std::chrono_literals;

/// A tone that has waited this long for a slow device no longer belongs to what is on the screen.
constexpr auto kLongestDelay = 250ms;
constexpr auto kLongestGoodbye = 500ms;

std::atomic<int> dropoutCount = 0;

/// Qt Multimedia's clean-up at exit would wait for ever on a sound thread that is stuck.
void skipLibraryCleanUp() {
#ifdef __GLIBC__
    on_exit(
        [](int status, void* /*unused*/) {
            std::fflush(nullptr);
            std::_Exit(status);
        },
        nullptr);
#endif
}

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
        setObjectName(u"sound"_s);
        mailbox_.moveToThread(this);
        start();
        qAddPostRoutine([] {
            instance().quit();
            if (!instance().wait(QDeadlineTimer(kLongestGoodbye)))
                skipLibraryCleanUp();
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
