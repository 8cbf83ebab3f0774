#include "cube/logic/show.h"

#include <string.h>

namespace brick {
namespace cube {
namespace {

constexpr uint8_t kBirthFrames = 32;
constexpr uint8_t kDeathFrames = 190;
constexpr uint8_t kVictoryFrames = 250;

uint8_t clamped(int16_t share) {
    return share < 0 ? 0 : share > 255 ? 255 : share;
}

/// Two lights that cross-fade along this curve give a nearly steady light between them, after gamma.
uint8_t fadeIn(uint8_t share) {
    return 255 - scale(255 - share, 255 - share);
}

/// Up from 0 and down again.
uint8_t wave(uint8_t phase) {
    return 2 * (phase < 128 ? phase : 255 - phase);
}

} // namespace

void Show::advance() {
    ++age_;
    ++clock_;
    hueTurn_ += settings_.drift;
    if (isSteered())
        --steeredFrames_;

    if (age_ > (scene_ == Scene::Birth ? kBirthFrames : settings_.framesPerMove) && scene_ <= Scene::Play) {
        nextMove();
    } else if (age_ > (scene_ == Scene::Death ? kDeathFrames : kVictoryFrames)) {
        game_.restart();
        begin(Scene::Birth);
    }
    easeDot();
}

void Show::begin(Scene scene) {
    scene_ = scene;
    age_ = 1;
}

void Show::nextMove() {
    if (game_.hasWon(settings_))
        return begin(Scene::Victory);
    if (game_.isTrapped())
        return begin(Scene::Death);

    if (!isSteered())
        wanted_ = game_.choose(settings_);
    else if (!game_.canMove(wanted_))
        wanted_ = game_.heading();
    if (game_.canMove(wanted_)) {
        game_.move(wanted_);
        begin(Scene::Play);
    } else {
        --age_;
    }
}

void Show::easeDot() {
    constexpr uint8_t kFastestFade = 20;
    uint8_t goal = 0;
    if (scene_ == Scene::Play && game_.dot() != kNoCell) {
        dotCell_ = game_.dot();
        dotRipeness_ = game_.dotAge() >= Game::kRipeAge
                           ? 255
                           : (game_.dotAge() * 255 + progress()) / uint16_t(Game::kRipeAge);
        // It swells as it ripens, and then beats.
        goal = dotRipeness_ < 255 ? scale(fadeIn(dotRipeness_), 170) : 255 - scale(wave(clock_ * 8), 70);
    }
    dotShare_ = goal > dotShare_ + kFastestFade   ? dotShare_ + kFastestFade
                : goal < dotShare_ - kFastestFade ? dotShare_ - kFastestFade
                                                  : goal;
}

void Show::setSettings(const Settings& settings) {
    settings_ = settings;
    hueTurn_ = 0;
}

void Show::steer(Direction direction) {
    wanted_ = direction;
    steeredFrames_ = kSteeredFrames;
}

uint8_t Show::progress() const {
    return scene_ == Scene::Play ? clamped(age_ * 255U / settings_.framesPerMove) : 255;
}

uint8_t Show::placeOf(uint8_t segment) const {
    // In 255ths of a cell.
    const uint8_t toGo = 255 - progress();
    const uint16_t fromHead = segment == 0 ? 0 : segment * 255U - toGo;
    const uint16_t body = (game_.length() - 1) * 255U - (game_.hasJustEaten() ? toGo : 0);
    // A short snake has only the first of the colours, or each light would flash through them all.
    constexpr uint16_t kShortest = 5 * 255;
    const uint16_t whole = body < kShortest ? kShortest : body;
    return fromHead >= whole ? 255 : uint32_t(fromHead) * 255 / whole;
}

Hsv Show::colourAt(uint8_t place) const {
    Hsv colour = drifted(mix(settings_.head, settings_.tail, place));
    // The tail is dimmer, so that a folded snake shows which way it runs.
    colour.value = scale(colour.value, 255 - scale(place, 90));
    return colour;
}

Hsv Show::drifted(Hsv colour) const {
    colour.hue += hueTurn_ >> 8;
    return colour;
}

void Show::draw(Frame& frame) const {
    memset(&frame, 0, sizeof frame);
    if (scene_ == Scene::Death)
        drawDeath(frame);
    else if (scene_ == Scene::Victory)
        drawVictory(frame);
    else
        drawSnake(frame, scene_ == Scene::Birth ? clamped(age_ * 8) : 255);

    // An unripe dot is pale.
    Hsv dot = drifted(settings_.dot);
    dot.saturation = scale(dot.saturation, 128 + dotRipeness_ / 2);
    frame.shine(dotCell_, dot, dotShare_);
}

void Show::drawSnake(Frame& frame, uint8_t share) const {
    frame.shine(game_.head(), colourAt(0), scale(share, fadeIn(progress())));
    for (uint8_t segment = 1; segment < game_.length(); ++segment)
        frame.shine(game_.segment(segment), colourAt(placeOf(segment)), share);
    if (!game_.hasJustEaten())
        frame.shine(game_.segment(game_.length()), colourAt(placeOf(game_.length())),
                    fadeIn(255 - progress()));
}

/// Red runs down the body. Then the snake falls to the floor, head first, and its embers go out.
void Show::drawDeath(Frame& frame) const {
    constexpr Hsv kEmber = {1, 255, 255};
    constexpr uint8_t kFallStart = 55;
    for (uint8_t segment = 0; segment < game_.length(); ++segment) {
        const uint8_t place = placeOf(segment);
        const uint8_t redness = clamped(age_ * 16 - 2 * place);
        const uint8_t falling = clamped(age_ - kFallStart - place / 6);
        const uint8_t share = clamped(420 - 5 * falling);

        const Cell cell = game_.segment(segment);
        // In 256ths of a cell.
        const uint16_t start = zOf(cell) * 256U;
        const uint16_t drop = uint16_t(falling) * falling;
        const uint16_t height = drop < start ? start - drop : 0;
        const Cell below = cellAt(xOf(cell), yOf(cell), height / 256);
        const uint8_t rise = height % 256;
        frame.shine(cell, colourAt(place), fadeIn(255 - redness));
        frame.shine(below, kEmber, scale(scale(share, fadeIn(redness)), fadeIn(255 - rise)));
        if (rise > 0)
            frame.shine(neighbour(below, Direction::Up), kEmber, scale(share, fadeIn(rise)));
    }
}

/// The snake melts into rainbow ripples, which spread from its head through the whole cube.
void Show::drawVictory(Frame& frame) const {
    drawSnake(frame, clamped(400 - 6 * age_));
    const uint8_t share = clamped(5 * (kVictoryFrames - age_));
    for (Cell cell = 0; cell < kCellCount; ++cell) {
        const uint8_t steps = distance(cell, game_.head());
        const int16_t phase = age_ * 6 - steps * 44;
        if (phase > 0)
            frame.shine(cell, drifted({uint8_t(settings_.head.hue + phase / 4), 230, share}), wave(phase));
    }
}

} // namespace cube
} // namespace brick
