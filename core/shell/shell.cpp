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
    : phone_(platform, pack, AppTable<OtherApp>::kNames), home_(phone_, first) {}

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
    phone_.setPack(pack);
    home_.followEdits();
}

void Shell::open(snake::Page page) {
    goHome();
    home_.open(page);
}

void Shell::togglePause() {
    if (!other_)
        home_.togglePause();
}

bool Shell::resume(const Record& game) {
    goHome();
    return home_.resume(game);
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
