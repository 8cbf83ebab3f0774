#include "core/shell/shell.h"

namespace brick {
namespace {

template <class Variant>
struct AppTable;

template <class... Apps>
struct AppTable<std::variant<Apps...>> {
    using Slot = std::optional<std::variant<Apps...>>;

    template <class Started>
    static App& start(Slot& slot, Phone& phone) {
        return *std::get_if<Started>(&slot.emplace(std::in_place_type<Started>, phone));
    }

    static constexpr std::array<std::string_view, sizeof...(Apps)> kNames{Apps::kName...};
    static constexpr std::array<App& (*)(Slot&, Phone&), sizeof...(Apps)> kStarters{&start<Apps>...};
};

} // namespace

Shell::Shell(Platform& platform, const PackView& pack, snake::Page first)
    : phone_(platform, pack, AppTable<OtherApp>::kNames),
      home_(phone_, script::isGame(pack) ? snake::Page::MainMenu : first) {
    if (script::isGame(pack))
        front_ = &script_.emplace(phone_);
}

void Shell::handle(KeyEvent event) {
    front_->handle(event);
    followRequests();
}

Millis Shell::untilNextEvent() const {
    return std::min(front_->untilNextEvent(), phone_.untilNextTone());
}

void Shell::advance(Millis elapsed) {
    phone_.advanceTunes(elapsed);
    front_->advance(elapsed);
    followRequests();
}

void Shell::suspend() {
    front_->suspend();
    followRequests();
}

void Shell::setPack(const PackView& pack) {
    const bool wasGame = script() != nullptr;
    if (wasGame) {
        script_->leave();
        script_.reset();
        front_ = &home_;
    } else if (script::isGame(pack)) {
        suspend();
        open(snake::Page::MainMenu);
    }
    phone_.setPack(pack);
    home_.followEdits();
    if (script::isGame(pack))
        front_ = &script_.emplace(phone_);
    else if (wasGame)
        open(snake::Page::Title);
}

RecordedApp& Shell::recordedApp() {
    return script() != nullptr ? static_cast<RecordedApp&>(*script_) : home_;
}

void Shell::open(snake::Page page) {
    goHome();
    if (script() == nullptr)
        home_.open(page);
    else if (page == snake::Page::MainMenu)
        script_->showMenu();
    else if (page == snake::Page::TopScores)
        script_->showTopScores();
    else if (page == snake::Page::Continue)
        script_->togglePause();
    else
        script_->newGame();
}

void Shell::togglePause() {
    if (script() != nullptr)
        script_->togglePause();
    else if (!other_)
        home_.togglePause();
}

bool Shell::resume(const Record& game) {
    goHome();
    return recordedApp().resume(game);
}

void Shell::goHome() {
    phone_.frontApp.reset();
    followRequests();
}

void Shell::followRequests() {
    if (const std::optional<int> wanted = phone_.frontApp;
        other_ ? wanted != int(other_->index()) : wanted.has_value()) {
        front_->suspend();
        other_.reset();
        front_ = wanted ? &AppTable<OtherApp>::kStarters[*wanted](other_, phone_) : &home_;
    }
    phone_.advanceTunes();
}

} // namespace brick
