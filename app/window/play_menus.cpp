#include "app/window/play_menus.h"

#include "app/window/full_screen.h"
#include "app/window/play/controls_dialog.h"
#include "app/window/play/lcd_settings.h"
#include "app/window/play/swatches.h"
#include "emulator/overlays/frame_overlays.h"
#include "emulator/overlays/meters.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>

namespace brick::app {
namespace {

using namespace emulator;

class Menus {
    Q_DECLARE_TR_FUNCTIONS(PlayMenus)
};

/// A tick that shows what `isOn` says whenever the menu opens.
QAction* addSwitch(QMenu& menu, const QString& text, const std::function<bool()>& isOn,
                   const std::function<void(bool)>& turn) {
    QAction* action = menu.addAction(text, [=] { turn(!isOn()); });
    action->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
    return action;
}

QAction* addOptionSwitch(QMenu& menu, const QString& text, Preferences& preferences, bool Options::*flag) {
    return addSwitch(
        menu, text, [&preferences, flag] { return preferences.options().*flag; },
        [&preferences, flag](bool isOn) {
            preferences.change([=](Options& options) { options.*flag = isOn; });
        });
}

struct Choices {
    QStringList names;
    int chosen;
    QList<QIcon> icons;
};

/// A submenu of which one entry is chosen. It is filled when it opens.
void addChoices(QMenu& parent, const QString& title, const std::function<Choices()>& list,
                const std::function<void(int)>& choose) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        const Choices choices = list();
        for (int index = 0; index < choices.names.size(); ++index) {
            QAction* action =
                menu->addAction(choices.icons.value(index), choices.names[index], [=] { choose(index); });
            action->setActionGroup(group);
            action->setCheckable(true);
            action->setChecked(index == choices.chosen);
        }
    });
}

void addColourChoices(QMenu& menu, Emulator& emulator) {
    const auto list = [&emulator] {
        const PackView& pack = emulator.pack().view();
        QStringList names{Menus::tr("Automatic")};
        QList<QIcon> icons;
        QMap<Scheme, Palette> automatic;
        for (int index = 0; index < pack.count(AssetKind::Palette); ++index) {
            names += toQString(emulator.phone().language()(pack.nameOf(AssetKind::Palette, index)))
                         .replace(u'&', u"&&"_s);
            const Palette palette = pack.palette(index);
            icons += swatchOf(palette);
            if (!automatic.contains(palette.scheme))
                automatic[palette.scheme] = palette;
        }
        icons.prepend(swatchOf(automatic.value(Scheme::Light), automatic.value(Scheme::Dark)));
        const bool isAutomatic = emulator.phone().settings().hasAutomaticPalette;
        return Choices{names, isAutomatic ? 0 : 1 + emulator.phone().chosen(AssetKind::Palette), icons};
    };
    addChoices(menu, Menus::tr("Screen c&olours"), list, [&emulator](int index) {
        if (index > 0)
            emulator.choose(AssetKind::Palette, index - 1);
        else
            emulator.changeSettings([](PhoneSettings& settings) { settings.hasAutomaticPalette = true; });
    });
}

void addCoverChoices(QMenu& menu, Preferences& preferences) {
    const auto list = [&preferences] {
        Choices covers{coverTitles(), int(preferences.options().cover)};
        for (int index = 0; index < covers.names.size(); ++index)
            covers.icons += swatchOf(Cover(index));
        return covers;
    };
    addChoices(menu, Menus::tr("&Cover"), list, [&preferences](int index) {
        preferences.change([index](Options& options) { options.cover = Cover(index); });
    });
}

void addLcdSettings(QMenu& menu, Pages& pages, PlayPage& page, Preferences& preferences) {
    const auto open = [&, panel = static_cast<LcdSettings*>(nullptr)]() mutable {
        if (panel == nullptr) {
            panel = new LcdSettings(preferences, page.phone());
            QObject::connect(panel, &LcdSettings::closeRequested, &page,
                             [&page, panel] { page.hidePart(*panel); });
        }
        pages.open(Pages::kPlay);
        page.showPart(*panel, Qt::RightEdge);
    };
    menu.addAction(Menus::tr("&Adjust the LCD…"), &page, open);
}

void addVolumeChoices(QMenu& menu, Emulator& emulator) {
    const auto list = [&emulator] {
        QStringList names{Menus::tr("Silent")};
        for (int volume = 1; volume <= kMaxVolume; ++volume)
            names += QString::number(volume);
        return Choices{names, emulator.phone().settings().volume};
    };
    addChoices(menu, Menus::tr("&Volume"), list, [&emulator](int volume) {
        emulator.changeSettings(
            [volume](PhoneSettings& settings) { settings.volume = std::uint8_t(volume); });
    });
}

void addMotionSwitch(QMenu& menu, const QString& text, Preferences& preferences, bool LcdOptions::*flag) {
    addSwitch(
        menu, text, [&preferences, flag] { return preferences.options().lcd.*flag; },
        [&preferences, flag](bool isOn) {
            preferences.change([=](Options& options) { options.lcd.*flag = isOn; });
        });
}

void addOverlayChoices(QMenu& parent, PhoneWidget& phone, Runner& runner) {
    QMenu* menu = parent.addMenu(Menus::tr("Ove&rlays"));
    // An overlay exists only while it is ticked, so that it costs nothing otherwise.
    const auto add = [&phone, menu](const QString& text, const std::function<Overlay*()>& make) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        QObject::connect(action, &QAction::toggled, &phone, [&phone, action, make](bool isOn) {
            if (!isOn)
                return;
            Overlay* overlay = make();
            overlay->setParent(&phone);
            phone.addOverlay(overlay);
            QObject::connect(action, &QAction::toggled, overlay, &QObject::deleteLater);
        });
    };
    add(Menus::tr("&Frame rate"), [&phone] { return new FrameRateMeter(phone); });
    add(Menus::tr("Step &timing"), [&runner] { return new TimingMeter(runner); });
    add(Menus::tr("&CPU"), [] { return new CpuMeter; });
    add(Menus::tr("Sound &dropouts"), [] { return new DropoutMeter; });
    add(Menus::tr("&Raw frame"), [&phone] { return new RawFrameOverlay(phone); });
    add(Menus::tr("&Grid"), [&phone, &runner] { return new GridOverlay(phone, runner); });
}

} // namespace

void addViewActions(QMenu& menu, Pages& pages, PlayPage& page, Emulator& emulator, Preferences& preferences,
                    HotKeyActions& hotKeys) {
    QWidget& window = *pages.window();
    PhoneWidget& phone = page.phone();
    const auto view = [&phone] { return int(phone.presentation().view); };
    const auto chooseView = [&page](int index) { page.chooseView(View(index)); };

    menu.addSeparator();
    addChoices(
        menu, Menus::tr("&Show"),
        [view] {
            return Choices{emulator::viewTitles(), view()};
        },
        chooseView);
    QAction* next =
        menu.addAction(Menus::tr("&Next view"), [=] { chooseView((view() + 1) % int(viewNames().size())); });
    QObject::connect(&pages, &Pages::changed, next,
                     [next](int index) { next->setEnabled(index == Pages::kPlay); });
    hotKeys.attach(HotKey::NextView, next);
    hotKeys.attach(HotKey::FullScreen,
                   addSwitch(
                       menu, Menus::tr("&Full screen"), [&window] { return window.isFullScreen(); },
                       [&window](bool /*isOn*/) { FullScreen::toggle(window); }));
    hotKeys.attach(HotKey::Hints,
                   addOptionSwitch(menu, Menus::tr("&Key hints"), preferences, &Options::showsHints));
    addSwitch(
        menu, Menus::tr("&Touch pad"),
        [&preferences, view] { return preferences.options().showsPad && View(view()) == View::Screen; },
        [&preferences, chooseView](bool isOn) {
            preferences.change([isOn](Options& options) { options.showsPad = isOn; });
            if (isOn)
                chooseView(int(View::Screen));
        });

    menu.addSeparator();
    addCoverChoices(menu, preferences);
    addColourChoices(menu, emulator);
    addLcdSettings(menu, pages, page, preferences);
    addMotionSwitch(menu, Menus::tr("Fl&uid motion"), preferences, &LcdOptions::isFluid);
    addMotionSwitch(menu, Menus::tr("Reduce &motion"), preferences, &LcdOptions::reducesMotion);
    addOverlayChoices(menu, phone, emulator);
}

void addGameActions(QMenu& menu, QMainWindow& window, Emulator& emulator, Preferences& preferences,
                    const Gamepads& gamepads, HotKeyActions& hotKeys) {
    const auto addOpener = [&](const QString& text, snake::Page page) {
        QAction* action = menu.addAction(text, [&emulator, page] { emulator.open(page); });
        // A held phone is out of sight, as it is behind Mirror.
        QObject::connect(&emulator, &Runner::heldChanged, action, &QAction::setDisabled);
        return action;
    };
    hotKeys.attach(HotKey::NewGame, addOpener(Menus::tr("&New game"), snake::Page::NewGame));
    addOpener(Menus::tr("&Top scores"), snake::Page::TopScores);
    QAction* demo = addOpener(Menus::tr("&Demo"), snake::Page::Demo);
    QObject::connect(&menu, &QMenu::aboutToShow, demo,
                     [&emulator, demo] { demo->setVisible(emulator.shell().script() == nullptr); });

    menu.addSeparator();
    addVolumeChoices(menu, emulator);
    hotKeys.attach(HotKey::Mute, addOptionSwitch(menu, Menus::tr("&Mute"), preferences, &Options::isMuted));
    addSwitch(
        menu, Menus::tr("Vi&bration"), [&emulator] { return emulator.phone().settings().vibrates; },
        [&emulator](bool isOn) {
            emulator.changeSettings([isOn](PhoneSettings& settings) { settings.vibrates = isOn; });
        });
    menu.addAction(Menus::tr("&Controls…"), [&preferences, &gamepads, &window] {
        ControlsDialog(preferences, gamepads, fixedShortcutsIn(*window.menuBar()), &window).exec();
    });
}

} // namespace brick::app
