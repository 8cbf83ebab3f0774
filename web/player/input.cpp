#include "web/player/input.h"

namespace brick::web {

using namespace emulator;

Input::Input(Session& session)
    : session_(session), held_([&session](Key key, bool isDown, bool isTyped) {
          session.machine().setKey(key, isDown, isTyped);
      }) {}

void Input::press(const std::string& holder, Control control, bool isTyped) {
    if (control == Control::Pause)
        session_.togglePause();
    else
        held_.press(holder, Key(control), isTyped);
}

void Input::tap(Key key) {
    held_.press("tap", key);
    held_.release("tap");
}

bool Input::pressKeyboard(const std::string& code, std::string_view typed, bool isRepeat) {
    // What it types goes first, since * and # share their keys with digits.
    const auto* bound = std::ranges::find_if(
        kDefaultKeys, [&](const DefaultKey& key) { return key.code.empty() && key.name == typed; });
    if (bound == std::end(kDefaultKeys) && !code.empty())
        bound = std::ranges::find(kDefaultKeys, std::string_view(code), &DefaultKey::code);
    if (bound == std::end(kDefaultKeys))
        return false;
    if (!isRepeat)
        press(code, bound->control, bound->code.starts_with("Digit"));
    return true;
}

void Input::moveGamepad(int pad, bool isAxis, int index, int value) {
    const std::string holder = std::to_string(pad) + (isAxis ? " axis " : " button ") + std::to_string(index);
    held_.release(holder);
    for (const DefaultButton& button : kDefaultButtons)
        if (value != 0 && button.index == index && button.direction == (isAxis ? value : 0))
            press(holder, button.control);
}

void Input::holdKey(int pointer, Key key, bool isTyped) {
    held_.press(std::to_string(pointer), key, isTyped);
}

void Input::beginSwipe(int pointer, double x, double y) {
    strokes_[pointer] = {Swipe(x, y)};
}

void Input::moveSwipe(int pointer, double x, double y) {
    const auto found = strokes_.find(pointer);
    if (found == strokes_.end())
        return;
    Stroke& stroke = found->second;
    if (const auto key = stroke.swipe.moveTo(x, y)) {
        stroke.hasSteered = true;
        tap(*key);
    }
}

void Input::releasePointer(int pointer) {
    held_.release(std::to_string(pointer));
    // Not Navi, which would pause a game at every swipe that fell short.
    if (const auto stroke = strokes_.extract(pointer); stroke && !stroke.mapped().hasSteered)
        tap(Key::Five);
}

void Input::releaseAll() {
    strokes_.clear();
    held_.releaseAll();
}

} // namespace brick::web
