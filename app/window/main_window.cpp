#include "app/window/main_window.h"

#include "app/window/design_page.h"
#include "app/window/file_menu.h"
#include "app/window/full_screen.h"
#include "app/window/handheld/handheld_menu.h"
#include "app/window/handheld/tethering.h"
#include "app/window/notice_bar.h"
#include "app/window/play_menus.h"
#include "app/window/replays/replays.h"
#include "app/window/theme_menu.h"
#include "app/window/transfer_menu.h"
#include "support/literals.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace brick::app {
namespace {

/// Room for a title bar and a frame.
constexpr QSize kWindowDressing(8, 36);

/// No taller than the menus beside it.
class PageTabs : public QTabBar {
    QSize tabSizeHint(int index) const override {
        return {QTabBar::tabSizeHint(index).width(), fontMetrics().height() + 6};
    }
};

} // namespace

MainWindow::MainWindow(Services& services, const Launch& launch)
    : services_(services), playPage_(new PlayPage(services.preferences())), stack_(new QStackedWidget),
      tabs_(new PageTabs), fileMenu_(menuBar()->addMenu(tr("&File"))),
      viewMenu_(menuBar()->addMenu(tr("&View"))), gameMenu_(menuBar()->addMenu(tr("&Game"))),
      helpMenu_(menuBar()->addMenu(tr("&Help"))) {
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(stack_, 1);
    connect(&services, &Services::notice, this, &MainWindow::tell);

    tabs_->setAccessibleName(tr("Pages"));
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    menuBar()->setCornerWidget(tabs_);
    addPage(tr("Play"), [this] { return playPage_; });
    // The page is in the stack from the start, so that its phone belongs to the window.
    stack_->addWidget(playPage_);

    phone().setSource(&emulator());
    phone().setView(launch.view.value_or(preferences().options().view));
    phone().setLcdPainter(launch.painter.value_or(preferences().options().painter));
    addGameActions(*this);

    // Features attach here, a line each.
    auto* files = new FileMenu(*this, launch.packPath);
    new TransferMenu(*this);
    addDesignPage(*this);
    auto* replays = new Replays(*this);
    auto* handheld = new HandheldMenu(*this, addMenu(tr("Ha&ndheld")), document(), preferences());
    connect(handheld, &HandheldMenu::notice, this, &MainWindow::tell);
    connect(handheld, &HandheldMenu::fileFetched, this,
            [files](const QString& path) { files->files().open(path); });
    connect(handheld, &HandheldMenu::mirrorStarted, this, [this] { showPage(kPlayPage); });
    connect(handheld, &HandheldMenu::sessionCreated, this,
            [this](handheld::Session& session) { tethering_ = std::make_unique<Tethering>(*this, session); });
    QMetaObject::invokeMethod(handheld, &HandheldMenu::startWatching, Qt::QueuedConnection);
    new FullScreen(*this);

    addViewActions(*this);
    addThemeMenu(*this);
    addHelpActions(*this, *helpMenu_);
    fileMenu_->addSeparator();
    fileMenu_->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    connect(tabs_, &QTabBar::currentChanged, this, &MainWindow::showPage);
    connect(playPage_, &PlayPage::viewChosen, this, [this] {
        if (currentPage() == kPlayPage)
            fitPhone();
    });
    restoreSize(launch);
    showPage(launch.page);
    if (!launch.replayPath.isEmpty())
        replays->openFile(launch.replayPath);
}

MainWindow::~MainWindow() {
    // Left to ~QWidget, the loss of focus would reach the features when this is no longer a MainWindow.
    hide();
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
}

QMenu& MainWindow::addMenu(const QString& title, QMenu* next) {
    auto* menu = new QMenu(title, this);
    menuBar()->insertMenu((next != nullptr ? next : helpMenu_)->menuAction(), menu);
    return *menu;
}

int MainWindow::addPage(const QString& title, std::function<QWidget*()> build) {
    const int index = tabs_->addTab(title);
    pages_.push_back({std::move(build)});
    viewMenu_->addAction(title, Qt::CTRL | Qt::Key(Qt::Key_1 + index), this,
                         [this, index] { showPage(index); });
    return index;
}

void MainWindow::showPage(int index) {
    if (pages_[index].widget == nullptr) {
        QWidget* const built = pages_[index].build();
        pages_[index].widget = built;
        stack_->addWidget(built);
        if (!isMaximized() && !isFullScreen())
            resize(
                size().expandedTo(built->sizeHint().boundedTo(screen()->availableSize() - kWindowDressing)));
    }
    // A hidden page must not hold the window at its own least size.
    for (const Page& page : pages_) {
        const auto policy = &page == &pages_[index] ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        if (page.widget != nullptr)
            page.widget->setSizePolicy(policy, policy);
    }
    stack_->setCurrentWidget(pages_[index].widget);
    pages_[index].widget->setFocus();
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(index);
    emit pageChanged(index);
}

int MainWindow::currentPage() const {
    return tabs_->currentIndex();
}

void MainWindow::tell(const QString& message) {
    if (notice_ == nullptr) {
        notice_ = new NoticeBar;
        static_cast<QVBoxLayout*>(centralWidget()->layout())->insertWidget(0, notice_);
    }
    notice_->tell(message);
}

void MainWindow::restoreSize(const Launch& launch) {
    const bool isAnotherView = launch.view && launch.view != preferences().options().view;
    const QByteArray saved =
        QByteArray::fromBase64(preferences().section(u"geometry"_s).toString().toLatin1());
    if (!isAnotherView && restoreGeometry(saved))
        return;
    fitPhone();
}

void MainWindow::fitPhone() {
    if (isMaximized() || isFullScreen())
        return;
    // Menus, bars and docks. Before the window is shown there are only the menus.
    const QSize others = isVisible() ? size() - phone().size() : QSize(0, menuBar()->sizeHint().height());
    const QSize room = screen()->availableSize() - kWindowDressing - others;
    resize(emulator::PhoneLayout::bestSize(phone().presentation(), room) + others);
    // A taller window must not hang off the bottom of the screen.
    if (const int excess = frameGeometry().bottom() - screen()->availableGeometry().bottom();
        isVisible() && excess > 0)
        move(x(), std::max(y() - excess, screen()->availableGeometry().top()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    emulator().suspend();
    if (phone().presentation().view == preferences().options().view)
        preferences().setSection(u"geometry"_s, QString::fromLatin1(saveGeometry().toBase64()));
    QMainWindow::closeEvent(event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        services_.updateTraits();
    QMainWindow::changeEvent(event);
}

} // namespace brick::app
