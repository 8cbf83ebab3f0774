// What the page calls. web/page/player.js has the types of these as JavaScript sees them.

#include "web/player/input.h"

#include <cstdlib>

#define BRICK_EXPORT(name) __attribute__((export_name(#name))) name

namespace brick::web {
namespace {

WebPlatform platform;
std::optional<Session> session;
std::optional<Input> input;
std::optional<replay::Replay> rival;

Session::Time timeOf(double milliseconds) {
    return duration_cast<Session::Time>(std::chrono::duration<double, std::milli>(milliseconds));
}

} // namespace

// Memory for arguments.

void* BRICK_EXPORT(allocate)(std::size_t size) {
    return std::malloc(size);
}

void BRICK_EXPORT(release)(void* memory) {
    std::free(memory);
}

// The phone.

/// May come before start().
void BRICK_EXPORT(setTraits)(const char* language, bool prefersDark, bool reducesMotion) {
    platform.language = language;
    platform.prefersDark = prefersDark;
    platform.reducesMotion = reducesMotion;
    if (session)
        session->phone().applySettings();
}

/// False if an image is damaged. Their bytes must stay.
bool BRICK_EXPORT(start)(const std::uint8_t* image, std::size_t size, const std::uint8_t* fallbackImage,
                         std::size_t fallbackSize, double now) {
    const auto pack = PackView::open({image, size});
    const auto fallback = PackView::open({fallbackImage, fallbackSize});
    if (pack && fallback)
        input.emplace(session.emplace(platform, pack->completedBy(*fallback), timeOf(now)));
    return session.has_value();
}

void BRICK_EXPORT(resize)(int width, int height, int roomWidth, int roomHeight) {
    platform.display.resize({width, height}, {roomWidth, roomHeight});
}

void BRICK_EXPORT(advanceTo)(double now) {
    session->advanceTo(timeOf(now));
}

/// The milliseconds until the next call is due, or -1 if nothing moves.
int BRICK_EXPORT(present)() {
    const Millis wait = session->present();
    return wait == kForever ? -1 : int(wait.count());
}

void BRICK_EXPORT(suspend)() {
    input->releaseAll();
    session->machine().suspend();
}

bool BRICK_EXPORT(isInPlay)() {
    return session->isInPlay();
}

// Sound.

int BRICK_EXPORT(sampleRate)() {
    return WebPlatform::kSampleRate;
}

/// Renders up to `room` samples of the tone in play, and gives their number.
std::size_t BRICK_EXPORT(renderSound)(std::int16_t* samples, std::size_t room) {
    constexpr std::size_t kBlock = 256;
    std::size_t count = 0;
    for (; platform.synthesiser.isPlaying() && count + kBlock <= room; count += kBlock)
        platform.synthesiser.render({samples + count, kBlock});
    return count;
}

// Input.

bool BRICK_EXPORT(pressKeyboard)(const char* code, const char* typed, bool isRepeat) {
    return input->pressKeyboard(code, typed, isRepeat);
}

void BRICK_EXPORT(releaseKeyboard)(const char* code) {
    input->releaseKeyboard(code);
}

void BRICK_EXPORT(moveGamepad)(int pad, bool isAxis, int index, int value) {
    input->moveGamepad(pad, isAxis, index, value);
}

void BRICK_EXPORT(holdKey)(int pointer, int key, bool isTyped) {
    input->holdKey(pointer, Key(key), isTyped);
}

void BRICK_EXPORT(beginSwipe)(int pointer, double x, double y) {
    input->beginSwipe(pointer, x, y);
}

void BRICK_EXPORT(moveSwipe)(int pointer, double x, double y) {
    input->moveSwipe(pointer, x, y);
}

void BRICK_EXPORT(releasePointer)(int pointer) {
    input->releasePointer(pointer);
}

/// A bit for each Key.
int BRICK_EXPORT(keysDown)() {
    return input->down().bits;
}

// Challenges.

/// Of the last game, or -1 if that is not over.
int BRICK_EXPORT(finalScore)() {
    return session->finishedGame() != nullptr ? session->finishedGame()->score : -1;
}

/// Empty if the last game cannot be a challenge. Valid until the next call.
const char* BRICK_EXPORT(writeChallenge)() {
    static std::string code;
    const replay::Replay* game = session->finishedGame();
    code = game != nullptr ? replay::writeChallenge(*game, session->phone().pack()).value_or("") : "";
    return code.c_str();
}

/// Makes it the rival and gives its score, or else gives -1 less the ChallengeError.
int BRICK_EXPORT(readChallenge)(const char* text) {
    const auto read = replay::readChallenge(text, session->phone().pack());
    if (const auto* error = std::get_if<replay::ChallengeError>(&read))
        return -1 - int(*error);
    return rival.emplace(*std::get_if<replay::Replay>(&read)).score;
}

/// Whether the rival played a mode and a maze of this pack.
bool BRICK_EXPORT(isRivalFromThisPack)() {
    return !rival->mode.empty() && !rival->maze.empty();
}

void BRICK_EXPORT(watchRival)() {
    session->watch(*rival);
}

void BRICK_EXPORT(raceRival)() {
    session->race(*rival);
}

} // namespace brick::web
