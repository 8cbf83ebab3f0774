#include "core/script/game.h"

#include "core/script/api/api.h"

#include <cstdlib>
#include <cstring>
#include <new>
#include <tuple>

namespace brick::script {

Record Start::toRecord() const {
    return Record::of([this](TagWriter& fields) {
        fields(1, seed);
        std::apply([&](auto... scores) { fields(2, scores...); }, topScores);
        saved.write(fields, 3);
    });
}

std::optional<Start> Start::fromRecord(const Record& record) {
    TagReader fields = record.fields();
    Start start;
    fields(1, start.seed);
    std::apply([&](auto&... scores) { fields(2, scores...); }, start.topScores);
    start.saved.read(fields, 3);
    return fields.isOk() && !fields.hasUnknownFields() ? std::optional(start) : std::nullopt;
}

struct Game::State {
    State(const PackView& pack, Monitor* monitor) : world(pack, monitor) {}

    World world;
    /// For the next frame.
    Input input;
    Canvas shown;
    Millis waited{};
    Sandbox sandbox{world};
};

Game::Game(const PackView& pack, const Start& start, Monitor* monitor)
    : pack_(pack), start_(start), monitor_(monitor), state_(static_cast<State*>(std::malloc(sizeof(State)))) {
    static_assert(std::is_trivially_destructible_v<State> && sizeof(State) <= kMostStateBytes);
    if (state_ == nullptr)
        __builtin_trap();
    restart();
}

Game::~Game() {
    std::free(state_);
}

void Game::restart() {
    World& world = (new (state_) State(pack_, monitor_))->world;
    world.seed = start_.seed;
    world.topScores = start_.topScores;
    world.saved = start_.saved;
    world.frameRate = pack_.script(pack_.find(AssetKind::Script, kMainScript).value_or(0)).frameRate;
    state_->sandbox.run(startScripts);
}

void Game::handle(KeyEvent event) {
    Input& input = state_->input;
    const bool isDown = event.kind != KeyEvent::Kind::Released;
    if (event.key == Key::C || event.kind == KeyEvent::Kind::Held || input.down.contains(event.key) == isDown)
        return;
    input.down.set(event.key, isDown);
    (isDown ? input.pressed : input.released).set(event.key, true);
}

void Game::suspend() {
    for (int key = 0; key < kKeyCount; ++key)
        handle({Key(key), KeyEvent::Kind::Released});
}

Millis Game::untilNextEvent() const {
    if (progress().isOver)
        return kForever;
    // Frames differ by a millisecond, so that each second has just its share. The first comes at once.
    const int rate = world().frameRate;
    const int inSecond = world().frame % rate;
    const Millis length(world().frame == 0 ? 1 : 1000 * (inSecond + 1) / rate - 1000 * inSecond / rate);
    return length - state_->waited;
}

void Game::advance(Millis elapsed) {
    if (progress().isOver)
        return;
    if (elapsed < untilNextEvent()) {
        state_->waited += elapsed;
        return;
    }
    state_->waited = {};
    World& world = state_->world;
    // What init() asked for sounds with the first frame.
    if (world.frame++ > 0)
        world.effects = {};
    world.input = state_->input;
    state_->input = {.wasDown = world.input.down, .down = world.input.down};
    world.canvas = {};
    world.pen = {};
    if (state_->sandbox.run(runFrame))
        state_->shown = world.canvas;
}

void Game::draw(Canvas& canvas) const {
    canvas = state_->shown;
}

Playthrough::Info Game::info() const {
    return {.app = kAppId, .seed = start_.seed};
}

Playthrough::Progress Game::progress() const {
    return {.steps = world().frame, .score = world().score, .isOver = world().isOver || hasFailed()};
}

const World& Game::world() const {
    return state_->world;
}

const Sandbox& Game::sandbox() const {
    return state_->sandbox;
}

std::size_t Game::liveMemory() {
    return state_->sandbox.liveMemory();
}

std::span<const std::byte> Game::snapshot() const {
    return std::as_bytes(std::span(state_, 1));
}

void Game::restore(std::span<const std::byte> snapshot) {
    std::memcpy(static_cast<void*>(state_), snapshot.data(), sizeof(State));
}

} // namespace brick::script
