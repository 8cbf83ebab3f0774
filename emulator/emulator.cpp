#include "emulator/emulator.h"

namespace brick::emulator {

Emulator::Emulator(Store& store, CompiledPack pack, snake::Page first, QObject* parent)
    : Runner(store, parent), pack_(std::move(pack)), shell_(*this, pack_.view(), first) {
    setApp(&shell_);
}

void Emulator::setPack(const CompiledPack& pack) {
    apply([&] {
        // The shell reads the old bytes until it has the new.
        const CompiledPack old = std::exchange(pack_, pack);
        shell_.setPack(pack_.view());
    });
    emit packChanged();
}

void Emulator::changeSnake(const std::function<void(snake::SnakeApp&)>& change) {
    apply([&] { change(shell_.snake()); });
}

void Emulator::changeSettings(const std::function<void(snake::Settings&)>& change) {
    snake::Settings settings = snake().settings();
    change(settings);
    apply([&] { shell_.snake().changeSettings(settings); });
}

void Emulator::changeTraits(const std::function<void(Traits&)>& change) {
    Traits changed = traits();
    change(changed);
    apply([&] {
        setTraits(changed);
        shell_.snake().applySettings();
    });
}

void Emulator::togglePause() {
    if (app() != &shell_)
        tap(Key::Navi);
    else
        changeSnake(&snake::SnakeApp::togglePause);
}

} // namespace brick::emulator
