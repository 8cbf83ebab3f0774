#include "emulator/input/gamepads.h"
#include "emulator/phone/phone_widget.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/system.h"
#include "tests/emulator/samples.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace brick;
using namespace brick::emulator;

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void virtualPadIsPluggedInPlayedRemappedAndUnplugged() {
        Preferences preferences;
        test::ScriptedSource source;
        PhoneWidget phone(preferences);
        phone.setSource(&source);
        Gamepads gamepads;
        connect(&gamepads, &Gamepads::buttonChanged, &phone.input(), &PhoneInput::setGamepadButton);
        QString log;
        const auto logBecomes = [&](QStringView expected) {
            const bool isReached =
                QTest::qWaitFor([&] { return (log += source.takeLog().remove(u' ')) == expected; });
            if (!isReached)
                qWarning() << log;
            log.clear();
            return isReached;
        };

        const QTemporaryDir devices;
        gamepads.watch(devices.path());
        QCOMPARE(gamepads.isReading(), kIsWindows);
        QVERIFY(writeFile(devices.filePath(u"event0"_s), "x"));
        QTRY_VERIFY_WITH_TIMEOUT(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0, 20'000);
        QVERIFY(gamepads.isReading());

        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .name = "Test pad"};
        const int index = SDL_JoystickAttachVirtualEx(&description);
        QVERIFY(writeFile(devices.filePath(u"event1"_s), "x"));
        QTRY_VERIFY(gamepads.names().contains(u"Test pad"));
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));

        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        QVERIFY(logBecomes(u"+navi"));
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
        QVERIFY(logBecomes(u"-navi"));

        // A stick that wavers near the diagonal keeps to one way.
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -21'000);
        QVERIFY(logBecomes(u"+4"));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 23'000);
        // A turn would be in the log before this later press and release.
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
        QVERIFY(logBecomes(u"+navi"));
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
        QVERIFY(logBecomes(u"-navi"));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 32'000);
        QVERIFY(logBecomes(u"-4+8"));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 5000);
        QVERIFY(logBecomes(u"-8"));

        preferences.change([](Options& options) { options.gamepad[u"y"_s] = controlOf(Key::Five); });
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
        QVERIFY(logBecomes(u"+5"));

        const QSignalSpy unplugged(&gamepads, &Gamepads::unplugged);
        SDL_JoystickDetachVirtual(index);
        QVERIFY(logBecomes(u"-5"));
        QTRY_COMPARE(unplugged.size(), 1);
        QVERIFY(!gamepads.names().contains(u"Test pad"));
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_test.moc"
