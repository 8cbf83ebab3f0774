#pragma once

#include <QStringList>

#include <array>

namespace brick::emulator {

/// What the window does at a key or button, as opposed to the phone's own keys.
enum class HotKey {
    Rewind,
    FastForward,
    SlowMotion,
    Freeze,
    NextFrame,
    QuickSave,
    QuickLoad,
    NextSlot,
    SaveSlots,
    WatchLastGame,
    ListReplays,
    TakeOver,
    Screenshot,
    CopyScreenshot,
    Clip,
    Hints,
    NextView,
    FullScreen,
    Mute,
    NewGame
};
inline constexpr int kHotKeyCount = int(HotKey::NewGame) + 1;

/// Its name in the settings file.
QString nameOf(HotKey hotKey);
QString titleOf(HotKey hotKey);

/// The keys, or the buttons, of each HotKey. They are named as in Bindings, and a key may have modifiers, as
/// in `Ctrl+M`.
using HotKeyInputs = std::array<QStringList, kHotKeyCount>;

HotKeyInputs defaultHotKeys();

} // namespace brick::emulator
