#include "app/window/services.h"

#include "app/window/theme/theme_menu.h"
#include "editor/document/document.h"
#include "emulator/phone/phone_widget.h"
#include "emulator/plugins.h"

#include <QApplication>

namespace brick::app {

Services::Services(snake::Page first) : document_(std::make_unique<editor::Document>()) {
    using emulator::Preferences;
    connect(&store_, &FileStore::notice, this, &Services::notice, Qt::QueuedConnection);
    connect(&preferences_, &Preferences::notice, this, &Services::notice, Qt::QueuedConnection);
    connect(&emulator::Plugins::instance(), &emulator::Plugins::notice, this, &Services::notice,
            Qt::QueuedConnection);
    preferences_.load(Preferences::usualPath());
    applyTheme(preferences_, theme_);
    emulator_ = std::make_unique<emulator::Emulator>(store_, CompiledPack(), first);
    emulator_->change([this](Shell& shell) { shell.snake().setNavigator(navigator_); });
    updateTraits();
    connect(&preferences_, &Preferences::changed, this, &Services::updateTraits);
    connect(&theme_, &DesktopTheme::changed, this, &Services::updateTraits);

    // Gamepads follow the keyboard's focus, to the editor's phone too.
    connect(&gamepads_, &emulator::Gamepads::buttonChanged, this, [](const QString& button, bool isDown) {
        if (auto* phone = qobject_cast<emulator::PhoneWidget*>(QApplication::focusWidget()))
            phone->input().setGamepadButton(button, isDown);
    });
    connect(&gamepads_, &emulator::Gamepads::unplugged, emulator_.get(), &emulator::Emulator::suspend);
    connect(document_.get(), &editor::Document::changed, this,
            [this] { emulator_->setPack(document_->compiled()); });
}

Services::~Services() = default;

void Services::start() {
    emulator::Buzzer::prepare();
    // The title began before anything could show or sound it.
    if (emulator_->snake().page() == snake::Page::Title && emulator_->app() == &emulator_->shell())
        emulator_->open(snake::Page::Title);
    gamepads_.watch();
    // So that damage is told now, and not at the end of a game.
    store_.read({Store::Kind::Scores});
}

void Services::saveNow() {
    emulator_->shell().suspend();
    (void)store_.flush();
    preferences_.saveIfChanged();
}

void Services::updateTraits() {
    emulator_->changeTraits([&](Platform::Traits& traits) {
        traits.prefersDark = theme_.isDark();
        traits.reducesMotion = preferences_.options().lcd.reducesMotion;
    });
}

} // namespace brick::app
