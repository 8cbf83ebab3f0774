#include "app/window/main_window.h"

#include "app/window/cube/cube_drawings.h"
#include "app/window/cube/cube_menu.h"
#include "app/window/design_page.h"
#include "app/window/device/devices_page.h"
#include "app/window/file_menu.h"
#include "app/window/full_screen.h"
#include "app/window/handheld/handheld_menu.h"
#include "app/window/handheld/tethering.h"
#include "app/window/help/help_menu.h"
#include "app/window/packs_page.h"
#include "app/window/play_menus.h"
#include "app/window/publish/publish_dialog.h"
#include "app/window/replays/replays.h"
#include "app/window/screenshots.h"
#include "app/window/theme/theme_menu.h"
#include "app/window/tour_targets.h"
#include "app/window/transfer_menu.h"
#include "app/window/unsaved_game.h"
#include "app/window/window_size.h"
#include "device/simulator.h"
#include "support/literals.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QWindow>

namespace brick::app {

MainWindow::MainWindow(Services& services, const Launch& launch)
    : services_(services), fileMenu_(menuBar()->addMenu(tr("&File"))),
      viewMenu_(menuBar()->addMenu(tr("&View"))), gameMenu_(menuBar()->addMenu(tr("&Game"))),
      pages_(new Pages(*this, *viewMenu_)),
      playPage_(new PlayPage(services.preferences(), services.emulator(), pages_)),
      hotKeys_(new HotKeyActions(*this, *playPage_, services.preferences(), services.gamepads())) {
    phone().setView(launch.view.value_or(services.preferences().options().view));
    sizes_ = new WindowSizes(*this, *pages_, *playPage_, services.preferences());
    if (launch.page == Pages::kPlay)
        sizes_->preparePhone();
    connect(&services, &Services::notice, pages_, &Pages::tell);
    connect(this, &MainWindow::firstPainted, &services, &Services::start);
    pages_->add(tr("Packs"),
                [this] { return makePacksPage(services_.preferences(), *files_, *pages_, *help_); });
    addPages(launch);
    addFiles();
    addGame();
    HandheldMenu& handheld = addHandheld();
    addDevices(handheld, addCube());
    addView();
    addHelp();

    if (launch.pack)
        files_->files().open(launch.path, *launch.pack);
    pages_->open(launch.page);
    if (!launch.pack && !launch.path.isEmpty())
        files_->openFile(launch.path);
}

MainWindow::~MainWindow() {
    // Left to ~QWidget, the loss of focus would reach the features when this is no longer a MainWindow.
    hide();
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
}

void MainWindow::addPages(const Launch& launch) {
    const emulator::Options& options = services_.preferences().options();
    phone().setSource(&services_.emulator());
    phone().setLcdPainter(launch.painter.value_or(options.painter));
    playPage_->hide();
    pages_->add(tr("Play"), [this] { return playPage_; });

    designPage_ = new DesignPage(services_.document(), services_.preferences(), services_.emulator(), this);
    pages_->add(tr("Design"), [this] { return designPage_->build(*menuBar(), *viewMenu_); });
    // Each page has only its own menus, and so only its own shortcuts.
    connect(pages_, &Pages::changed, this, [this](int page) {
        designPage_->setShown(page == Pages::kDesign);
        gameMenu_->menuAction()->setVisible(page == Pages::kPlay);
    });
}

void MainWindow::addFiles() {
    const auto openDesign = [this] { pages_->open(Pages::kDesign); };
    files_ = new FileMenu(*this, *fileMenu_, services_.document(), services_.preferences());
    connect(&files_->files(), &editor::PackFiles::notice, pages_, &Pages::tell);
    connect(files_, &FileMenu::editingBegan, pages_, openDesign);
    connect(this, &MainWindow::firstPainted, files_, [this] {
        if (QWidget* bar = files_->makeRecoveryBar())
            pages_->addBar(bar);
    });

    auto* transfers = new editor::Transfers(services_.document(), *this);
    new TransferMenu(*this, *fileMenu_, *transfers);
    connect(transfers, &editor::Transfers::notice, pages_, &Pages::tell);
    connect(transfers, &editor::Transfers::imported, pages_, openDesign);
    connect(files_, &FileMenu::foreignData, transfers, &editor::Transfers::importData);
    connect(designPage_, &DesignPage::foreignData, transfers, &editor::Transfers::importData);

    addPublishAction(*fileMenu_, *this, services_.document(), services_.preferences());
    fileMenu_->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addGame() {
    addGameActions(*gameMenu_, *this, services_.emulator(), services_.preferences(), services_.gamepads(),
                   *hotKeys_);
    connect(new Screenshots(*gameMenu_, phone(), services_.preferences(), *hotKeys_), &Screenshots::notice,
            playPage_, &PlayPage::announce);

    auto* replays =
        new Replays(*gameMenu_, services_.emulator(), *playPage_, services_.preferences(), *hotKeys_);
    connect(replays, &Replays::notice, pages_, &Pages::tell);
    connect(replays, &Replays::aboutToWatch, pages_, [this] { pages_->open(Pages::kPlay); });
    connect(files_, &FileMenu::replayChosen, replays, &Replays::openFile);
    connect(pages_, &Pages::changed, replays, &Replays::reset);
}

HandheldMenu& MainWindow::addHandheld() {
    auto* handheld = new HandheldMenu(*this, *menuBar()->addMenu(tr("Ha&ndheld")), services_.document(),
                                      services_.preferences());
    connect(this, &MainWindow::firstPainted, handheld, &HandheldMenu::startWatching);
    connect(handheld, &HandheldMenu::notice, pages_, &Pages::tell);
    connect(handheld, &HandheldMenu::fileFetched, files_, &FileMenu::openFile);
    connect(handheld, &HandheldMenu::mirrorStarted, pages_, [this] { pages_->open(Pages::kPlay); });
    connect(handheld, &HandheldMenu::sessionCreated, this, [this](handheld::Session& session) {
        tethering_ = std::make_unique<Tethering>(session, services_.emulator(), phone());
        tethering_->setDesignPhone(designPage_->shownPhone());
        connect(designPage_, &DesignPage::shownPhoneChanged, tethering_.get(), &Tethering::setDesignPhone);
    });
    connect(handheld, &HandheldMenu::designWanted, pages_, [this] { pages_->open(Pages::kDesign); });
    connect(handheld, &HandheldMenu::newGameWanted, files_, [this] { files_->startNew(u"blank"_s); });
    return *handheld;
}

CubeMenu& MainWindow::addCube() {
    QMenu* menu = menuBar()->addMenu(tr("&Cube"));
    auto* cube = new CubeMenu(*this, *menu, services_.document(), services_.preferences());
    pages_->add(tr("Cube"), [cube] { return cube->makePage(); });
    connect(pages_, &Pages::changed, menu,
            [menu](int page) { menu->menuAction()->setVisible(page > Pages::kPlay); });
    connect(designPage_, &DesignPage::editorCreated, cube, &CubeMenu::serve);
    connect(cube, &CubeMenu::notice, pages_, &Pages::tell);
    connect(cube, &CubeMenu::editingBegan, pages_, [this] { pages_->open(Pages::kDesign); });
    connect(cube, &CubeMenu::pageWanted, pages_, [this] { pages_->open(Pages::kCube); });
    return *cube;
}

void MainWindow::addDevices(HandheldMenu& handheld, CubeMenu& cube) {
    pages_->add(tr("Devices"), [this, &handheld, &cube] {
        devices_ = new DevicesPage;
        devices_->add(tr("Handheld"), HandheldMenu::paintIcon, [&handheld] { return handheld.panel(); });
        devices_->add(tr("Cube"), paintSampleCube, [&cube] { return cube.panel(); });
        devices_->open(0);
        return devices_;
    });
    const auto opener = [this](int device) {
        return [this, device] {
            pages_->open(Pages::kDevices);
            devices_->open(device);
        };
    };
    connect(&handheld, &HandheldMenu::panelWanted, pages_, opener(0));
    connect(&cube, &CubeMenu::panelWanted, pages_, opener(1));
}

void MainWindow::addView() {
    addViewActions(*viewMenu_, *pages_, *playPage_, services_.emulator(), services_.preferences(), *hotKeys_);
    addThemeMenu(*viewMenu_, services_.preferences(), services_.theme());
    new FullScreen(*this, *pages_, *playPage_);
}

void MainWindow::addHelp() {
    help_ = new HelpMenu(*this, *menuBar()->addMenu(tr("&Help")), services_.document(),
                         services_.preferences(), tourTargets(*pages_, *designPage_));
    connect(files_, &FileMenu::editingBegan, help_, &HelpMenu::packStarted);
}

void MainWindow::saveBeforeDying() {
    services_.saveNow();
    files_->files().saveRecoveryNow();
    Simulator::discardAll();
}

void MainWindow::showEvent(QShowEvent* event) {
    if (!std::exchange(hasBeenShown_, true))
        windowHandle()->installEventFilter(this);
    QMainWindow::showEvent(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // Qt paints and flushes while it handles this event.
    if (event->type() == QEvent::Expose && windowHandle()->isExposed()) {
        watched->removeEventFilter(this);
        QMetaObject::invokeMethod(this, &MainWindow::firstPainted, Qt::QueuedConnection);
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    services_.emulator().suspend();
    event->setAccepted(mayQuit(services_.store(), *this) && files_->files().mayClose());
    if (event->isAccepted())
        sizes_->save();
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        services_.updateTraits();
    QMainWindow::changeEvent(event);
}

} // namespace brick::app
