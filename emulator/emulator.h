#pragma once

#include "core/shell/shell.h"
#include "emulator/runner.h"
#include "support/compiled_pack.h"

namespace brick::emulator {

/// The phone's own program, running a pack.
class Emulator : public Runner {
    Q_OBJECT

public:
    explicit Emulator(Store& store, CompiledPack pack = {}, snake::Page first = snake::Page::Title,
                      QObject* parent = nullptr);

    const CompiledPack& pack() const { return pack_; }
    /// Cheap enough for every brush stroke.
    void setPack(const CompiledPack& pack);

    const snake::SnakeApp& snake() const { return shell_.snake(); }
    /// Such as `changeSnake([](SnakeApp& snake) { snake.open(Page::Demo); })`.
    void changeSnake(const std::function<void(snake::SnakeApp&)>& change);
    void changeSettings(const std::function<void(snake::Settings&)>& change);
    void changeTraits(const std::function<void(Traits&)>& change);

    /// The App to give back to setApp() after running another.
    Shell& shell() { return shell_; }

    void togglePause() override;

signals:
    void packChanged();

private:
    CompiledPack pack_;
    Shell shell_;
};

} // namespace brick::emulator
