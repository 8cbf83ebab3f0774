#pragma once

#include "app/window/theme/desktop_theme.h"
#include "editor/verdict/background_navigator.h"
#include "emulator/emulator.h"
#include "emulator/input/gamepads.h"
#include "emulator/preferences.h"
#include "support/file_store.h"

namespace brick::editor {
class Document;
}

namespace brick::app {

/// What the window works on. It outlives the window, which hands each feature the parts that it needs.
class Services : public QObject {
    Q_OBJECT

public:
    explicit Services(snake::Page first);
    ~Services() override;

    FileStore& store() { return store_; }
    emulator::Preferences& preferences() { return preferences_; }
    emulator::Emulator& emulator() { return *emulator_; }

    emulator::Gamepads& gamepads() { return gamepads_; }
    const DesktopTheme& theme() const { return theme_; }
    /// The pack that is played and designed. The emulator follows it.
    editor::Document& document() { return *document_; }

    /// Opens what is slow to open: sound, gamepads and the scores. Call it after the first paint.
    void start();
    /// Keeps the game in play and the settings, without drawing anything.
    void saveNow();

    /// Tells the phone about the desktop: its theme, and whether motion is unwelcome.
    void updateTraits();

signals:
    /// Plain text, for the user. It is queued, so that trouble at start-up finds the window.
    void notice(const QString& message);

private:
    FileStore store_;
    emulator::Preferences preferences_;
    verdict::BackgroundNavigator navigator_;
    emulator::Gamepads gamepads_;
    DesktopTheme theme_;
    std::unique_ptr<editor::Document> document_;
    /// Made once the store's signal is connected.
    std::unique_ptr<emulator::Emulator> emulator_;
};

} // namespace brick::app
