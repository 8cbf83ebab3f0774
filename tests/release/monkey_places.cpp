#include "tests/release/monkey_places.h"

#include "app/window/cube/cube_guide.h"
#include "app/window/cube/cube_page.h"
#include "app/window/cube/cube_panel.h"
#include "app/window/handheld/flash_dialog.h"
#include "app/window/handheld/handheld_guide.h"
#include "app/window/handheld/handheld_panel.h"
#include "app/window/help/manual_window.h"
#include "app/window/help/shortcut_sheet.h"
#include "app/window/help/tour.h"
#include "app/window/play/controls_dialog.h"
#include "app/window/play/lcd_settings.h"
#include "app/window/publish/publish_dialog.h"
#include "app/window/replays/clip_dialog.h"
#include "app/window/replays/replay_bar.h"
#include "app/window/replays/replay_browser.h"
#include "app/window/replays/save_slot_dialog.h"
#include "app/window/shelf/new_pack_dialog.h"
#include "app/window/shelf/shelf_page.h"
#include "editor/import/export_dialog.h"
#include "editor/import/import_dialog.h"
#include "editor/widgets/asset_editor.h"
#include "editor/workspace/asset_commands.h"
#include "editor/workspace/workspace.h"
#include "pack/pack_format.h"
#include "support/literals.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>

#include <algorithm>

namespace brick::test {
namespace {

using app::Pages;
using Step = std::function<void()>;

constexpr QLatin1String kSnakePack("kitchen-garden.brick");
constexpr QLatin1String kLuaPack("marble.brick");

QString withoutMarks(const QString& text) {
    return text.section(u'\t', 0, 0).remove(u'&').remove(u'…');
}

/// The steps and the checks from which places are made.
struct Ways {
    Step page(int index) const {
        return [window = window, index] { window->pages().open(index); };
    }

    /// The first menu item of that text that can be chosen.
    Step choose(const char* text, const char* menuTitle = nullptr) const {
        return [window = window, text, menuTitle] {
            QWidget* menu = window->menuWidget();
            for (const QAction* title : menu->actions())
                if (menuTitle != nullptr && withoutMarks(title->text()) == QLatin1String(menuTitle))
                    menu = title->menu();
            for (QAction* action : menuItemsOf(*menu))
                if (withoutMarks(action->text()) == QLatin1String(text))
                    return action->trigger();
        };
    }

    /// A button or an action of that widget, even one that a narrow window has no room for.
    template <class Widget>
    Step press(const char* text) const {
        return [window = window, text] {
            const auto* holder = window->findChild<Widget*>();
            if (holder == nullptr)
                return;
            for (auto* button : holder->template findChildren<QAbstractButton*>())
                if (withoutMarks(button->text()) == QLatin1String(text))
                    return button->click();
            for (auto* action : holder->template findChildren<QAction*>())
                if (withoutMarks(action->text()) == QLatin1String(text))
                    return action->trigger();
        };
    }

    Step drop(const QString& file) const {
        return [window = window, file] { dropOn(*window, file); };
    }

    template <class Widget>
    std::function<QWidget*()> shown(const std::function<bool()>& isReady = {}) const {
        return [window = window, isReady]() -> QWidget* {
            for (Widget* widget : window->findChildren<Widget*>())
                if (widget->isVisible() && (!isReady || isReady()))
                    return widget;
            return nullptr;
        };
    }

    std::function<bool()> offers(const char* text) const {
        return [window = window, text] {
            return std::ranges::any_of(window->findChildren<QAction*>(), [text](const QAction* action) {
                return action->isEnabled() && withoutMarks(action->text()) == QLatin1String(text);
            });
        };
    }

    app::MainWindow* window;
};

/// Not from the current folder, where the monkey may have changed it.
void openExample(editor::Document& document, QLatin1String name) {
    orFail(document.openUnsaved(
        orFail(readPackFile((name == kLuaPack ? u":/games/"_s : u":/packs/"_s) + name))));
}

Place editorOf(AssetKind kind, const Ways& ways, editor::Document& document) {
    const auto openAsset = [kind, &document, window = ways.window] {
        window->findChild<editor::Workspace*>()->setTrial(false);
        const auto hasOne = [&] { return kind == AssetKind::Info || countOf(document.pack(), kind) > 0; };
        if (!hasOne())
            openExample(document,
                        kind == AssetKind::Script || kind == AssetKind::Map ? kLuaPack : kSnakePack);
        if (!hasOne())
            editor::addAsset(document, kind);
        document.setCurrent({kind, document.chosenIndex(kind)});
    };
    return {u"Design: "_s + QLatin1String(kind == AssetKind::Info ? "the pack" : kListKeys[int(kind)]),
            {ways.page(Pages::kDesign), openAsset},
            ways.shown<editor::AssetEditor>([kind, &document] { return document.current().kind == kind; })};
}

} // namespace

QList<Place> placesIn(app::MainWindow& window, app::Services& services) {
    using namespace app;
    editor::Document& document = services.document();
    emulator::Emulator& phone = services.emulator();
    if (dynamic_cast<QTabBar&>(window.pages().tabs()).count() != Pages::kDevices + 1)
        fail({u"the window has a page that is not among the monkey's places"_s});
    const Ways ways{&window};
    const Step play = ways.page(Pages::kPlay);
    const Step cube = ways.page(Pages::kCube);
    const auto withPack = [&document](QLatin1String name) -> Step {
        return [&document, name] {
            if (isGame(document.pack()) != (name == kLuaPack) || document.pack().sprites.isEmpty())
                openExample(document, name);
        };
    };
    const Step snake = withPack(kSnakePack);
    const Step replay = ways.drop(u"replay-v2.brickplay"_s);
    const auto playsLua = [&phone] { return phone.shell().script() != nullptr; };
    const auto races = [&phone] {
        return phone.app() != &phone.shell() && phone.app()->activity() != Activity::Replay;
    };

    QList<Place> places{
        {u"Packs"_s, {ways.page(Pages::kPacks)}, ways.shown<ShelfPage>()},
        {u"New pack"_s, {play, ways.choose("New pack")}, ways.shown<NewPackDialog>()},
        {u"Play: Snake"_s,
         {snake, play, ways.choose("New game", "Game")},
         ways.shown<PlayPage>(std::not_fn(playsLua))},
        {u"Play: Lua"_s,
         {withPack(kLuaPack), play, ways.choose("New game", "Game")},
         ways.shown<PlayPage>(playsLua)},
        {u"Controls"_s, {play, ways.choose("Controls")}, ways.shown<ControlsDialog>()},
        {u"LCD settings"_s, {play, ways.choose("Adjust the LCD")}, ways.shown<LcdSettings>()},
        {u"Replay"_s, {replay}, ways.shown<ReplayBar>()},
        {u"Race"_s, {snake, replay, ways.press<ReplayBar>("Race")}, ways.shown<PlayPage>(races)},
        {u"Clip"_s, {replay, ways.press<ReplayBar>("GIF")}, ways.shown<ClipDialog>()},
        {u"List of replays"_s,
         {play, ways.choose("Top scores and latest games")},
         ways.shown<ReplayBrowser>()},
        {u"Save slots"_s, {cube, play, ways.choose("Save slots")}, ways.shown<SaveSlotDialog>()},
        {u"Import"_s, {ways.drop(u"tagged.aseprite"_s)}, ways.shown<editor::ImportDialog>()},
        {u"Export"_s, {snake, ways.choose("Export")}, ways.shown<editor::ExportDialog>()},
        {u"Publish"_s, {ways.choose("Publish")}, ways.shown<PublishDialog>()},
        {u"Cube"_s, {cube}, ways.shown<CubePage>()},
        {u"Devices: handheld"_s,
         {ways.choose("Show panel", "Handheld"), ways.press<HandheldGuide>("Close guide")},
         ways.shown<HandheldPanel>()},
        {u"Devices: build guide"_s, {ways.choose("Build a handheld")}, ways.shown<HandheldGuide>()},
        {u"Devices: flashing"_s, {ways.choose("Flash firmware", "Handheld")}, ways.shown<FlashDialog>()},
        {u"Devices: cube"_s,
         {cube, ways.choose("Show panel", "Cube"), ways.press<CubeGuide>("Close guide")},
         ways.shown<CubePanel>()},
        {u"Devices: cube's guide"_s,
         {cube, ways.choose("Show panel", "Cube"), ways.press<CubePanel>("Set up a cube")},
         ways.shown<CubeGuide>()},
        {u"Help: manual"_s, {ways.choose("Manual")}, ways.shown<ManualWindow>()},
        {u"Help: shortcuts"_s, {ways.choose("Shortcuts")}, ways.shown<ShortcutSheet>()},
        {u"Help: tour"_s, {ways.choose("Tour: your first pack")}, ways.shown<Tour>()}};
    for (int kind = 0; kind < kAssetKindCount; ++kind)
        places += editorOf(AssetKind(kind), ways, document);
    return places;
}

QList<Place> placesWithBoardsIn(app::MainWindow& window) {
    using namespace app;
    // About a minute.
    constexpr int kPatience = 2500;
    const Ways ways{&window};
    return {{u"Devices: connected handheld"_s,
             {ways.choose("Show panel", "Handheld"), ways.press<HandheldPanel>("Skip the set-up")},
             ways.shown<HandheldPanel>(ways.offers("Send pack")),
             kPatience},
            {u"Devices: connected cube"_s,
             {ways.page(Pages::kCube), ways.choose("Show panel", "Cube"),
              ways.press<CubePanel>("Skip the set-up")},
             ways.shown<CubePanel>(ways.offers("Check the lights")),
             kPatience}};
}

QList<QAction*> menuItemsOf(QWidget& menu) {
    QList<QAction*> items;
    for (QAction* action : menu.actions()) {
        if (!action->isVisible() || !action->isEnabled() || action->isSeparator())
            continue;
        if (QMenu* submenu = action->menu()) {
            emit submenu->aboutToShow();
            items += menuItemsOf(*submenu);
        } else {
            items += action;
        }
    }
    return items;
}

void dropOn(QWidget& window, const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QDir().absoluteFilePath(file))});
    const QPoint at = window.rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
}

void closeWhatFloats(app::MainWindow& window) {
    for (QWidget* other : QApplication::topLevelWidgets())
        if (other != &window && other->isVisible())
            other->close();
    window.activateWindow();
}

} // namespace brick::test
