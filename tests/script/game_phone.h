#pragma once

#include "core/engine/machine.h"
#include "core/shell/shell.h"
#include "support/bytes.h"
#include "tests/script/games.h"
#include "tests/support/fake_platform.h"

namespace brick::test {

struct PrintingPlatform : FakePlatform {
    void print(std::string_view line) override { printed += toQString(line); }

    QStringList printed;
};

/// The whole phone, with a game in it.
struct GamePhone {
    explicit GamePhone(const Pack& pack) : compiled(*compilePack(pack)) {}
    explicit GamePhone(const QString& source) : GamePhone(gameWith(source)) {}

    const script::Game& game() const { return shell.script()->game(); }
    QString error() const { return toQString(game().sandbox().error()); }
    QString printed() const { return platform.printed.join(u'|').replace(u'\t', u' '); }

    const Canvas& play(std::string_view keys) {
        playKeys(
            keys, [this](Key key, bool isDown) { machine.setKey(key, isDown); },
            [this] {
                if (!game().progress().isOver)
                    machine.advanceExactly(game().untilNextEvent());
            });
        machine.present();
        return machine.frame();
    }
    const Canvas& tap(Key key) {
        machine.advanceExactly(Millis(shell.script()->isInPlay() ? 0 : 1000));
        machine.setKey(key, true);
        machine.setKey(key, false);
        return play("");
    }

    CompiledPack compiled;
    PrintingPlatform platform;
    Shell shell{platform, compiled.view()};
    Machine machine{shell, platform};
};

} // namespace brick::test
