#include "core/shell/shell.h"

#include "core/phone/title_line.h"

namespace brick {
namespace {

constexpr Millis kWarningLength{4000};
constexpr Millis kWarningPeriod{60'000};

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
      home_(phone_, script::isGame(pack) || first == snake::Page::Settings ? snake::Page::MainMenu : first) {
    if (script::isGame(pack))
        front_ = &script_.emplace(phone_);
    if (first == snake::Page::Settings)
        open(first);
}

void Shell::handle(KeyEvent event) {
    front_->handle(event);
    followRequests();
}

Millis Shell::untilNextEvent() const {
    const Millis untilWarningChanges =
        (sinceWarning_ < kWarningLength ? kWarningLength : kWarningPeriod) - sinceWarning_;
    return std::min(
        {front_->untilNextEvent(), phone_.untilNextTone(), isBatteryLow() ? untilWarningChanges : kForever});
}

void Shell::advance(Millis elapsed) {
    if (isBatteryLow())
        sinceWarning_ = (sinceWarning_ + elapsed) % kWarningPeriod;
    phone_.advanceTunes(elapsed);
    front_->advance(elapsed);
    followRequests();
}

void Shell::draw(Canvas& canvas) const {
    phone_.softKey = {};
    front_->draw(canvas);
    if (isBatteryLow() && sinceWarning_ < kWarningLength)
        drawBatteryWarning(phone_, Painter(canvas));
}

void Shell::followBattery() {
    phone_.battery = phone_.platform.battery();
    if (!isBatteryLow())
        sinceWarning_ = {};
}

void Shell::suspend() {
    front_->suspend();
    followRequests();
}

void Shell::setPack(const PackView& pack) {
    const bool wasGame = script() != nullptr;
    if (wasGame) {
        goHome();
        script_->leave();
        script_.reset();
        front_ = &home_;
    } else if (script::isGame(pack)) {
        suspend();
        open(snake::Page::MainMenu);
    }
    phone_.setPack(pack);
    home_.followEdits();
    if (settings_)
        settings_->refresh();
    if (script::isGame(pack))
        front_ = &script_.emplace(phone_);
    else if (wasGame)
        open(snake::Page::Title);
}

RecordedApp& Shell::recordedApp() {
    return script() != nullptr ? static_cast<RecordedApp&>(*script_) : home_;
}

void Shell::open(snake::Page page) {
    if (page == snake::Page::Settings) {
        open(snake::Page::MainMenu);
        phone_.showsSettings = true;
        return followRequests();
    }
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
    if (settings_ || other_)
        return;
    if (script() != nullptr)
        script_->togglePause();
    else
        home_.togglePause();
}

bool Shell::resume(const Record& game) {
    goHome();
    return recordedApp().resume(game);
}

void Shell::goHome() {
    phone_.frontApp.reset();
    phone_.showsSettings = false;
    followRequests();
}

void Shell::followRequests() {
    const std::optional<int> wanted = phone_.frontApp;
    if (phone_.showsSettings != settings_.has_value() ||
        (other_ ? wanted != int(other_->index()) : wanted.has_value())) {
        front_->suspend();
        other_.reset();
        if (!phone_.showsSettings)
            settings_.reset();
        else if (!settings_)
            settings_.emplace(phone_, script() != nullptr ? nullptr : &home_);
        // Settings may have been trying out a palette or a volume.
        phone_.applySettings();
        front_ = wanted      ? &AppTable<OtherApp>::kStarters[*wanted](other_, phone_)
                 : settings_ ? static_cast<App*>(&*settings_)
                             : &recordedApp();
    }
    phone_.advanceTunes();
}

} // namespace brick
