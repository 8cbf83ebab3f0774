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

    const Phone& phone() const { return shell_.phone(); }
    const snake::SnakeApp& snake() const { return shell_.snake(); }
    /// Every change to the phone's program goes through here, or through one of the three below.
    void change(const std::function<void(Shell&)>& edit);
    void changeSettings(const std::function<void(PhoneSettings&)>& edit);
    void choose(AssetKind kind, int index);
    /// Shows a page of the phone's own program, in place of any other App.
    void open(snake::Page page);
    void changeTraits(const std::function<void(Traits&)>& edit);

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
