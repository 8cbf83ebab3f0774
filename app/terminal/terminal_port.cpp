#include "app/terminal/terminal_port.h"

#include "app/terminal/tty.h"
#include "emulator/look/pacer.h"
#include "support/clock.h"

#include <QRandomGenerator>

namespace brick::app {

TerminalPort::TerminalPort(Store& store, const PackView& pack, ColourDepth depth, Traits traits,
                           snake::Page first)
    : store_(store), traits_(traits), screen_(depth), shell_(*this, pack, first) {
    machine_.setKeyListener(&recorder_);
}

std::uint32_t TerminalPort::entropy() {
    return QRandomGenerator::system()->generate();
}

void TerminalPort::run() {
    const Tty tty;
    layOut();
    emulator::Pacer pacer;
    pacer.restart(timeSinceBoot());
    Millis escapeWait = kForever;
    while (isRunning_) {
        paint();
        const Millis due = std::min(machine_.untilNextEvent(), escapeWait);
        const Tty::Events events = Tty::wait(
            due == kForever
                ? due
                : std::max(std::chrono::ceil<Millis>(pacer.waitFor(due, timeSinceBoot())), Millis()));

        const Millis slice = pacer.take(timeSinceBoot());
        machine_.advance(slice);

        for (const char byte : events.input)
            handle(decoder_.feed(byte), byte >= '0' && byte <= '9');
        if (!events.input.isEmpty())
            escapeWait = decoder_.awaitsMoreOfEscape() ? KeyDecoder::kEscapeWait : kForever;
        else if (escapeWait != kForever && (escapeWait -= slice) <= Millis::zero()) {
            escapeWait = kForever;
            handle(decoder_.giveUpWaiting());
        }

        if (events.wantsStop) {
            stop();
            continue;
        }
        if (events.needsRedraw)
            layOut();
        isRunning_ = isRunning_ && !events.wantsEnd;
    }
    leave();
}

void TerminalPort::leave() {
    machine_.suspend();
    if (decoder_.getsReleases())
        Tty::write(KeyDecoder::kStopReportingReleases);
    decoder_.setGetsReleases(false);
}

void TerminalPort::stop() {
    leave();
    Tty::stop();
}

void TerminalPort::handle(TerminalInput input, bool isTyped) {
    if (input == TerminalInput(TerminalRequest::Quit)) {
        isRunning_ = false;
    } else if (input == TerminalInput(TerminalRequest::Redraw)) {
        layOut();
    } else if (input == TerminalInput(TerminalRequest::Stop)) {
        stop();
    } else if (input == TerminalInput(TerminalRequest::CanReportReleases)) {
        if (!decoder_.getsReleases())
            Tty::write(KeyDecoder::kReportReleases);
        decoder_.setGetsReleases(true);
    } else if (!screen_.fits()) {
        return;
    } else if (input == TerminalInput(TerminalRequest::Pause)) {
        shell_.togglePause();
    } else if (const Key* key = std::get_if<Key>(&input)) {
        machine_.setKey(*key, true, isTyped);
        machine_.setKey(*key, false);
    } else if (const KeyChange* change = std::get_if<KeyChange>(&input)) {
        machine_.setKey(change->key, change->isDown, change->isTyped);
    }
}

void TerminalPort::layOut() {
    Tty::write(screen_.reset(Tty::size()));
    // Snake needs only presses.
    if (shell_.script() != nullptr && !decoder_.getsReleases())
        Tty::write(KeyDecoder::kAskAboutReleases);
    if (!screen_.fits())
        machine_.suspend();
}

void TerminalPort::paint() {
    machine_.present();
    Scene scene;
    if (palette_.colouring == Colouring::Coloured)
        shell_.describe(scene);
    Tty::write(screen_.update(machine_.frame(), scene, palette_));
}

} // namespace brick::app
