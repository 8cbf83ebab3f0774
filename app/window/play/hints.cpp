#include "app/window/play/hints.h"

#include "emulator/input_titles.h"
#include "support/literals.h"

#include <QCoreApplication>

namespace brick::app {
namespace {

using namespace emulator;

class HintWriter {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    HintWriter(const Situation& situation, const Options& options)
        : situation_(situation), bindings_(situation.usesGamepad ? options.gamepad : options.keyboard),
          hotKeys_(situation.usesGamepad ? options.hotButtons : options.hotKeys) {}

    Hints write() {
        const QString pace = addPace();
        const QString activity = addActivity();
        if (situation_.isAtTop)
            addWindowKeys();
        return {pace.isEmpty() ? activity : pace, rows_};
    }

private:
    // These two give a heading.
    QString addPace() {
        switch (situation_.pace) {
        case Pace::Slow:
            add(HotKey::SlowMotion, tr("Normal speed"));
            return tr("Slow motion");
        case Pace::Fast:
            return tr("Fast forward");
        case Pace::Frozen:
            add(HotKey::NextFrame, tr("Next frame"));
            add(HotKey::Freeze, tr("Resume"));
            return tr("Frozen");
        default:
            return {};
        }
    }

    QString addActivity() {
        switch (situation_.activity) {
        case Activity::Title:
            add({Key::Navi}, tr("Start"));
            return tr("Welcome");
        case Activity::PauseMenu:
            addControls({Control::Pause}, tr("Continue"));
            addMenuKeys();
            return tr("Paused");
        case Activity::Menu:
            addMenuKeys();
            return tr("Menu");
        case Activity::Ready:
        case Activity::Playing:
            addArrows(tr("Steer"));
            addGameKeys();
            return tr("Playing");
        case Activity::PlayingScript:
            addArrows(tr("Move"));
            add({Key::Navi}, tr("Navi key"));
            addGameKeys();
            return tr("Playing");
        case Activity::Paused:
            addArrows(tr("Play on"));
            add({Key::C}, tr("Menu"));
            add(HotKey::Rewind, tr("Rewind"));
            add(HotKey::QuickSave, tr("Quick save"));
            add(HotKey::QuickLoad, tr("Quick load"));
            return tr("Paused");
        case Activity::Demo:
            addArrows(tr("Take over"));
            add({Key::C}, tr("Menu"));
            add(HotKey::NextView, tr("Change view"));
            return tr("Demo");
        case Activity::GameOver:
            add({Key::Navi}, softKeyOr(tr("Continue")));
            add(HotKey::Rewind, tr("Rewind"));
            add(HotKey::WatchLastGame, tr("Watch the replay"));
            add(HotKey::Clip, tr("Save a clip"));
            return tr("Game over");
        case Activity::EnteringInitials:
            add({Key::Two, Key::Eight}, tr("Change the letter"));
            add({Key::Four, Key::Six}, tr("Move"));
            add({Key::Navi}, softKeyOr(tr("Save")));
            add({Key::C}, tr("Delete"));
            return tr("Your initials");
        case Activity::Replay:
            addControls({Control::Pause}, tr("Play or pause"));
            add({Key::Four, Key::Six}, tr("One step"));
            add({Key::Eight, Key::Two}, tr("Twenty steps"));
            add({Key::C}, tr("Close"));
            add(HotKey::TakeOver, tr("Take over"));
            return tr("Replay");
        default:
            addArrows(tr("Move"));
            add({Key::Navi}, tr("Select"));
            add({Key::C}, tr("Back"));
            return tr("Keys");
        }
    }

    QString softKeyOr(const QString& usual) const {
        const std::string label(situation_.softKey);
        return label.empty() ? usual : QCoreApplication::translate("Lcd", label.c_str());
    }

    void addMenuKeys() {
        add({Key::Two, Key::Eight}, tr("Move"));
        if (situation_.softKey == "Back")
            return add({Key::Navi, Key::C}, tr("Back"));
        add({Key::Navi}, softKeyOr(tr("Select")));
        if (!situation_.isAtTop)
            add({Key::C}, tr("Back"));
    }

    void addGameKeys() {
        addControls({Control::Pause}, tr("Pause"));
        add({Key::C}, tr("Menu"));
        add(HotKey::Rewind, tr("Rewind"));
        add(HotKey::Screenshot, tr("Screenshot"));
    }

    void addWindowKeys() {
        const QString escape = u"Esc"_s;
        const bool escapeLeaves =
            !situation_.usesGamepad && bindings_.value(escape, controlOf(Key::C)) == controlOf(Key::C);
        if (situation_.isFullScreen && escapeLeaves)
            rows_.append({{capOf(escape)}, tr("Leave full screen")});
        else
            add(HotKey::FullScreen, situation_.isFullScreen ? tr("Leave full screen") : tr("Full screen"));
        add(HotKey::NextView, tr("Change view"));
        add(HotKey::Hints, tr("Hide these hints"));
    }

    static std::optional<int> turnsOf(const QString& input) {
        const QStringList arrows{u"Up"_s,   u"Right"_s,   u"Down"_s,   u"Left"_s,
                                 u"dpup"_s, u"dpright"_s, u"dpdown"_s, u"dpleft"_s};
        return arrows.contains(input) ? std::optional(int(arrows.indexOf(input) % 4)) : std::nullopt;
    }

    Hint::Cap capOf(const QString& input) const {
        return {situation_.usesGamepad ? buttonTitle(input) : keyTitle(input), turnsOf(input)};
    }

    void addControls(const QList<Control>& controls, const QString& meaning) {
        Hint hint{.meaning = meaning};
        for (const Control control : controls)
            if (const QStringList inputs = inputsOf(control, bindings_); !inputs.isEmpty())
                hint.caps += capOf(inputs.first());
        if (!hint.caps.isEmpty())
            rows_ += hint;
    }

    void add(std::initializer_list<Key> keys, const QString& meaning) {
        QList<Control> controls;
        std::ranges::transform(keys, std::back_inserter(controls), controlOf);
        addControls(controls, meaning);
    }

    void addArrows(const QString& meaning) { add({Key::Four, Key::Two, Key::Eight, Key::Six}, meaning); }

    void add(HotKey hotKey, const QString& meaning) {
        // The phone takes its own keys first.
        for (const QString& input : hotKeys_[int(hotKey)])
            if (!bindings_.contains(input))
                return rows_.append({{capOf(input)}, meaning});
    }

    const Situation& situation_;
    const Bindings& bindings_;
    const HotKeyInputs& hotKeys_;
    QList<Hint> rows_;
};

} // namespace

Hints hintsFor(const Situation& situation, const Options& options) {
    return HintWriter(situation, options).write();
}

} // namespace brick::app
