#include "app/window/cube/cube_menu.h"

#include "app/window/cube/cube_page.h"
#include "app/window/cube/cube_panel.h"
#include "cube/host/pack_settings.h"
#include "cube/view/cube_gif.h"
#include "cube/view/cube_view.h"
#include "editor/cube/cube_editor.h"
#include "editor/workspace/asset_commands.h"
#include "emulator/preferences.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"

#include <QEvent>
#include <QMainWindow>
#include <QMenu>
#include <QProgressDialog>
#include <QRandomGenerator>

namespace brick::app {

CubeMenu::CubeMenu(QMainWindow& window, QMenu& menu, editor::Document& document,
                   emulator::Preferences& preferences)
    : QObject(&window), window_(window), document_(document), preferences_(preferences) {
    menu.addAction(tr("&New game"), this,
                   [this] { runner().restart(QRandomGenerator::global()->generate()); });
    editAction_ = menu.addAction(tr("&Edit colours and pace"), this, &CubeMenu::edit);
    ornamentAction_ = menu.addAction(tr("Show &ornament"), this, &CubeMenu::showOrnament);
    menu.addAction(tr("Save &GIF…"), this, &CubeMenu::saveGif);
    menu.addSeparator();
    menu.addAction(tr("Show &panel"), this, &CubeMenu::panelWanted);
    flashAction_ = menu.addAction(tr("&Flash firmware"), this, [this] {
        emit panelWanted();
        panel_->flash();
    });
    flashAction_->setToolTip(tr("Replace the program on the real cube, and store the pack's cube with it."));
    liveAction_ = menu.addAction(tr("&Live design"));
    liveAction_->setToolTip(tr("Show this window's game on the real cube."));
    // Until the panel has a port.
    liveAction_->setEnabled(false);
    for (QAction* toggle : {ornamentAction_, liveAction_})
        toggle->setCheckable(true);
}

CubeMenu::~CubeMenu() {
    if (ornament_)
        ornament_->removeEventFilter(this);
}

cube::ShowRunner& CubeMenu::runner() {
    if (runner_ != nullptr)
        return *runner_;
    runner_ = new cube::ShowRunner(editor::chosenCubeSettings(document_),
                                   QRandomGenerator::global()->generate(), this);
    for (const auto signal : {&editor::Document::changed, &editor::Document::selectionChanged})
        connect(&document_, signal, runner_, [this] {
            if (const cube::Settings settings = editor::chosenCubeSettings(document_);
                settings != runner_->show().settings())
                runner_->setSettings(settings);
        });
    return *runner_;
}

QWidget* CubeMenu::makePage() {
    auto* page = new CubePage(runner());
    connect(page, &CubePage::realCubeWanted, this, &CubeMenu::panelWanted);
    views_ += &page->view();
    return page;
}

void CubeMenu::serve(editor::AssetEditor& editor) {
    if (auto* cubeEditor = qobject_cast<editor::CubeEditor*>(&editor)) {
        cubeEditor->view().setRunner(runner());
        views_ += &cubeEditor->view();
    }
}

void CubeMenu::edit() {
    if (document_.pack().cubes.isEmpty())
        editor::addAsset(document_, AssetKind::Cube);
    else
        document_.setCurrent({AssetKind::Cube, document_.chosenIndex(AssetKind::Cube)});
    emit editingBegan();
}

void CubeMenu::showOrnament(bool isShown) {
    if (!ornament_) {
        ornament_ = std::make_unique<cube::CubeView>();
        ornament_->setWindowFlags(Qt::Window | Qt::WindowStaysOnTopHint);
        ornament_->setAttribute(Qt::WA_QuitOnClose, false);
        ornament_->setWindowTitle(tr("Cube"));
        ornament_->resize(240, 240);
        ornament_->restoreGeometry(
            QByteArray::fromBase64(preferences_.section(u"cube_ornament"_s).toString().toLatin1()));
        ornament_->setRunner(runner());
        ornament_->installEventFilter(this);
    }
    ornament_->setVisible(isShown);
}

bool CubeMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close)
        ornamentAction_->setChecked(false);
    else if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        preferences_.setSection(u"cube_ornament"_s,
                                QString::fromLatin1(ornament_->saveGeometry().toBase64()));
    return false;
}

void CubeMenu::saveGif() {
    // From the moment of asking, and from where the user is looking.
    const cube::Show show = runner().show();
    const auto seen =
        std::ranges::find_if(views_, [](const auto& view) { return view && view->isVisible(); });
    const cube::Camera camera = seen != views_.end() ? (*seen)->camera() : cube::Camera();
    const QString path =
        askWhereToSave(&window_, tr("Save GIF"), u"cube.gif"_s, tr("GIF animations (*.gif)"));
    if (path.isEmpty())
        return;

    auto* progress = new QProgressDialog(tr("Making the GIF…"), tr("Cancel"), 0, cube::kGifFrames, &window_);
    auto* watcher = new QFutureWatcher<Result<QByteArray>>(progress);
    connect(watcher, &QFutureWatcherBase::progressValueChanged, progress, &QProgressDialog::setValue);
    connect(progress, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    connect(watcher, &QFutureWatcherBase::finished, progress, &QObject::deleteLater);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [this, watcher, path] {
        const Result<QByteArray> gif = watcher->result();
        const Result<> written = gif ? writeFile(path, *gif) : gif.problem();
        emit notice(written ? tr("The GIF is saved in %1.").arg(path) : written.problem().toString());
    });
    progress->setMinimumDuration(300);
    watcher->setFuture(
        QtConcurrent::run(backgroundPool(), [show, camera](QPromise<Result<QByteArray>>& promise) {
            promise.setProgressRange(0, cube::kGifFrames);
            promise.addResult(cube::toGif(show, camera, [&promise](int done) {
                promise.setProgressValue(done);
                return !promise.isCanceled();
            }));
        }));
}

QWidget* CubeMenu::panel() {
    if (panel_ == nullptr) {
        panel_ = new CubePanel({flashAction_, liveAction_, editAction_}, document_, runner(), &window_);
        connect(panel_, &DevicePanel::notice, this, &CubeMenu::notice);
        connect(panel_, &CubePanel::pageWanted, this, &CubeMenu::pageWanted);
    }
    return panel_;
}

} // namespace brick::app
