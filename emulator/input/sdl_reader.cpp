#include "emulator/input/device_notifier.h"
#include "emulator/input/gamepad_reader.h"
#include "support/plugin.h"
#include "support/system.h"

#include <QDeadlineTimer>
#include <QSet>
#include <QTimer>

#include <SDL.h>
#include <map>

namespace brick::emulator {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollPeriod = 4ms;
/// SDL hears of a device some time after it appears.
constexpr auto kSettling = 2s;
/// A stick counts as pushed from the first, and until it falls below the second.
constexpr int kPushed = 18'000;
constexpr int kReleased = 12'000;

struct Pad {
    Pad(SDL_GameController* opened, const std::function<void()>& onReadable)
        : controller(opened, SDL_GameControllerClose), notifier(SDL_GameControllerPath(opened), onReadable) {}

    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller;
    DeviceNotifier notifier;
    QSet<QString> down;
};

QString directionOf(SDL_GameControllerAxis axis, int value) {
    return QLatin1String(SDL_GameControllerGetStringForAxis(axis)) + QChar(value < 0 ? u'-' : u'+');
}

/// A stick points one way at a time, and keeps that way until another clearly leads.
std::optional<QString> directionOfStick(const Pad& pad, std::initializer_list<SDL_GameControllerAxis> axes) {
    std::optional<QString> direction;
    int strongest = kPushed;
    for (const SDL_GameControllerAxis axis : axes) {
        const int value = SDL_GameControllerGetAxis(pad.controller.get(), axis);
        const QString name = directionOf(axis, value);
        const int strength = std::abs(value) + (pad.down.contains(name) ? kPushed - kReleased : 0);
        if (strength > strongest) {
            strongest = strength;
            direction = name;
        }
    }
    return direction;
}

class SdlReader final : public GamepadReader {
public:
    explicit SdlReader(Listener listener) : listener_(std::move(listener)) {
        timer_.setSingleShot(true);
        connect(&timer_, &QTimer::timeout, this, &SdlReader::poll);
    }

    ~SdlReader() override {
        pads_.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    Q_DISABLE_COPY_MOVE(SdlReader)

    void rescan() override {
        settled_.setRemainingTime(kSettling);
        poll();
    }

private:
    void poll() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            handle(event);
        const bool hasNotifiers =
            std::ranges::all_of(pads_, [](const auto& pad) { return pad.second.notifier.isEnabled(); });
        if (!hasNotifiers || !settled_.hasExpired())
            timer_.start(kPollPeriod);
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            add(event.cdevice.which);
            return;
        }
        // Every controller event starts with the same fields.
        const auto found = pads_.find(event.cdevice.which);
        if (found == pads_.end())
            return;
        Pad& pad = found->second;
        if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            for (const QString& button : pad.down.values())
                set(pad, button, false);
            pads_.erase(found);
            announcePads();
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            const auto button = SDL_GameControllerButton(event.cbutton.button);
            set(pad, QLatin1String(SDL_GameControllerGetStringForButton(button)),
                event.cbutton.state == SDL_PRESSED);
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            readStick(pad, {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY});
            readStick(pad, {SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY});
            readStick(pad, {SDL_CONTROLLER_AXIS_TRIGGERLEFT});
            readStick(pad, {SDL_CONTROLLER_AXIS_TRIGGERRIGHT});
        }
    }

    void add(int device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        SDL_GameController* controller = pads_.contains(id) ? nullptr : SDL_GameControllerOpen(device);
        if (controller == nullptr)
            return;
        // Through the timer, since a poll may delete the notifier that asked for it.
        pads_.try_emplace(id, controller, [this] { timer_.start(0); });
        announcePads();
    }

    void readStick(Pad& pad, std::initializer_list<SDL_GameControllerAxis> axes) {
        const std::optional<QString> direction = directionOfStick(pad, axes);
        for (const SDL_GameControllerAxis axis : axes)
            for (const int sign : {-1, 1})
                if (const QString name = directionOf(axis, sign); name != direction)
                    set(pad, name, false);
        if (direction)
            set(pad, *direction, true);
    }

    void set(Pad& pad, const QString& button, bool isDown) const {
        if (pad.down.contains(button) == isDown)
            return;
        if (isDown)
            pad.down.insert(button);
        else
            pad.down.remove(button);
        listener_.buttonChanged(button, isDown);
    }

    void announcePads() const {
        QStringList names;
        for (const auto& [id, pad] : pads_)
            names += QString::fromUtf8(SDL_GameControllerName(pad.controller.get()));
        listener_.padsChanged(names);
    }

    Listener listener_;
    std::map<SDL_JoystickID, Pad> pads_;
    QTimer timer_;
    QDeadlineTimer settled_;
};

} // namespace

BRICKPHONE_PLUGIN_ENTRY GamepadReader* createGamepadReader(const GamepadReader::Listener& listener) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window of its own to have the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Linux's drivers report only changes, where raw HID reports never stop.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, kIsWindows ? "1" : "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? new SdlReader(listener) : nullptr;
}

} // namespace brick::emulator
