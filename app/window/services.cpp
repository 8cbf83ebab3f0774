#include "app/window/services.h"

#include <QGuiApplication>
#include <QPalette>

namespace brick::app {

Services::Services(const CompiledPack& pack, snake::Page first) {
    using emulator::Preferences;
    connect(&store_, &FileStore::trouble, this, &Services::trouble, Qt::QueuedConnection);
    connect(&preferences_, &Preferences::trouble, this, &Services::trouble, Qt::QueuedConnection);
    preferences_.load(Preferences::usualPath());
    emulator_ = std::make_unique<emulator::Emulator>(store_, pack, first);
    emulator_->changeSnake([this](snake::SnakeApp& snake) { snake.setNavigator(navigator_); });
    updateTraits();
    connect(&preferences_, &Preferences::changed, this, &Services::updateTraits);
}

void Services::updateTraits() {
    const QPalette palette = QGuiApplication::palette();
    emulator_->changeTraits([&](Platform::Traits& traits) {
        traits.prefersDark = palette.window().color().lightness() < palette.windowText().color().lightness();
        traits.reducesMotion = preferences_.options().lcd.reducesMotion;
    });
}

} // namespace brick::app
