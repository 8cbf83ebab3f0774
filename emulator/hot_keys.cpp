#include "emulator/hot_keys.h"

#include <QCoreApplication>

namespace brick::emulator {
namespace {

struct HotKeyRow {
    const char* name;
    const char* title;
    const char* defaultKey;
};

/// Indexed by HotKey. The time keys lie away from W A S D and the arrows, since a slip of the finger would
/// cost a top score.
constexpr HotKeyRow kHotKeyRows[kHotKeyCount] = {
    {"rewind", QT_TRANSLATE_NOOP("HotKeys", "Rewind (hold)"), "J"},
    {"fast_forward", QT_TRANSLATE_NOOP("HotKeys", "Fast forward (hold)"), "L"},
    {"slow_motion", QT_TRANSLATE_NOOP("HotKeys", "Slow motion"), "K"},
    {"freeze", QT_TRANSLATE_NOOP("HotKeys", "Freeze"), ","},
    {"next_frame", QT_TRANSLATE_NOOP("HotKeys", "Next frame"), "."},
    {"quick_save", QT_TRANSLATE_NOOP("HotKeys", "Quick save"), "F6"},
    {"quick_load", QT_TRANSLATE_NOOP("HotKeys", "Quick load"), "F7"},
    {"next_slot", QT_TRANSLATE_NOOP("HotKeys", "Next save slot"), "F4"},
    {"save_slots", QT_TRANSLATE_NOOP("HotKeys", "Save slots"), "F5"},
    {"watch_last_game", QT_TRANSLATE_NOOP("HotKeys", "Watch the last game"), "F8"},
    {"list_replays", QT_TRANSLATE_NOOP("HotKeys", "List the replays"), "F9"},
    {"take_over", QT_TRANSLATE_NOOP("HotKeys", "Take over a replay"), "Ctrl+Enter"},
    {"screenshot", QT_TRANSLATE_NOOP("HotKeys", "Take a screenshot"), "F12"},
    {"copy_screenshot", QT_TRANSLATE_NOOP("HotKeys", "Copy a screenshot"), "Shift+F12"},
    {"clip", QT_TRANSLATE_NOOP("HotKeys", "Save a clip"), "Shift+F8"},
    {"hints", QT_TRANSLATE_NOOP("HotKeys", "Key hints"), "F1"},
    {"next_view", QT_TRANSLATE_NOOP("HotKeys", "Next view"), "F2"},
    {"full_screen", QT_TRANSLATE_NOOP("HotKeys", "Full screen"), "F11"},
    {"mute", QT_TRANSLATE_NOOP("HotKeys", "Mute"), "Ctrl+M"},
    {"new_game", QT_TRANSLATE_NOOP("HotKeys", "New game"), nullptr},
};

} // namespace

QString nameOf(HotKey hotKey) {
    return QLatin1String(kHotKeyRows[int(hotKey)].name);
}

QString titleOf(HotKey hotKey) {
    return QCoreApplication::translate("HotKeys", kHotKeyRows[int(hotKey)].title);
}

HotKeyInputs defaultHotKeys() {
    HotKeyInputs keys;
    for (int index = 0; index < kHotKeyCount; ++index)
        if (const char* key = kHotKeyRows[index].defaultKey)
            keys[index] += QLatin1String(key);
    return keys;
}

} // namespace brick::emulator
