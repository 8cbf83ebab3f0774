// Linked into every test and run before main(), so that however a test is started it cannot reach the user's
// files, display, sound or boards. The programs that it starts inherit all this.

#include "support/system.h"

#include <QTemporaryDir>

namespace {

class Sandbox {
public:
    Sandbox() {
        if (!home_.isValid())
            qFatal("No temporary folder can be made for the test.");
        qputenv("HOME", QFile::encodeName(home_.path()));
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(home_.path()));
        // Windows' own folders do not follow the home.
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(home_.filePath(QStringLiteral(".config"))));
        qputenv("XDG_DATA_HOME", QFile::encodeName(home_.filePath(QStringLiteral(".local/share"))));
        for (const char* name : {"XDG_CACHE_HOME", "XDG_STATE_HOME", "LANGUAGE", "DBUS_SESSION_BUS_ADDRESS",
                                 "WAYLAND_DISPLAY", "QT_QPA_PLATFORMTHEME"})
            qunsetenv(name);
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home_.filePath(QStringLiteral("no-sound"))));
        // Boards are looked for under this folder, and real ones are refused even when they are named.
        qputenv("BRICKPHONE_DEVICE_ROOT", QFile::encodeName(home_.filePath(QStringLiteral("devices"))));
        qputenv("LC_ALL", "C.UTF-8");
        if (brick::kIsWindows) {
            // The results would otherwise go to a debugger, and text off the screen would have no font.
            qputenv("QT_FORCE_STDERR_LOGGING", "1");
            qputenv("QT_QPA_FONTDIR", "Z:/usr/share/fonts/truetype/dejavu");
        }
        // The tests of a real X server are given one of their own.
        if (!qEnvironmentVariableIsSet("BRICKPHONE_TEST_ON_X")) {
            qunsetenv("DISPLAY");
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
    }

private:
    QTemporaryDir home_;
};

const Sandbox kSandbox;

} // namespace
