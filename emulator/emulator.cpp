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

void Emulator::change(const std::function<void(Shell&)>& edit) {
    apply([&] { edit(shell_); });
}

void Emulator::changeSettings(const std::function<void(PhoneSettings&)>& edit) {
    apply([&] { shell_.phone().changeSettings(edit); });
}

void Emulator::choose(AssetKind kind, int index) {
    apply([&] { shell_.phone().choose(kind, index); });
}

void Emulator::open(snake::Page page) {
    if (app() != &shell_)
        setApp(&shell_);
    apply([&] { shell_.open(page); });
}

void Emulator::changeTraits(const std::function<void(Traits&)>& edit) {
    Traits changed = traits();
    edit(changed);
    apply([&] {
        setTraits(changed);
        shell_.phone().applySettings();
    });
}

void Emulator::togglePause() {
    if (app() != &shell_)
        tap(Key::Navi);
    else
        change(&Shell::togglePause);
}

} // namespace brick::emulator
