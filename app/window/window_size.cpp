#include "app/window/window_size.h"

#include "app/window/pages.h"
#include "app/window/play/play_page.h"

#include <QEvent>
#include <QJsonArray>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>

namespace brick::app {
namespace {

/// Room for a title bar and a frame.
constexpr QSize kWindowFrame(8, 36);
/// The window's place, and whether it is maximised.
constexpr QLatin1String kGeometrySection("geometry");
/// Any other page keeps its size until the program ends.
constexpr std::pair<int, QLatin1String> kSizeSections[] = {{Pages::kPlay, QLatin1String("play_size")},
                                                           {Pages::kDesign, QLatin1String("design_size")},
                                                           {Pages::kCube, QLatin1String("cube_size")}};

} // namespace

WindowSizes::WindowSizes(QMainWindow& window, Pages& pages, PlayPage& play,
                         emulator::Preferences& preferences)
    : QObject(&window), window_(window), pages_(pages), play_(play), preferences_(preferences) {
    for (const auto& [page, section] : kSizeSections) {
        const QJsonValue saved = preferences.section(section);
        if (const QSize size(saved[0].toInt(), saved[1].toInt()); !size.isEmpty() && isKept(page))
            sizes_[page] = size;
    }
    window.installEventFilter(this);
    connect(&pages, &Pages::aboutToChange, this, &WindowSizes::remember);
    connect(&pages, &Pages::changed, this, &WindowSizes::sizeForPage);
    connect(&play, &PlayPage::grew, this, &WindowSizes::moveOntoScreen);
    connect(&play, &PlayPage::viewChosen, this, [this] {
        sizes_.remove(Pages::kPlay);
        if (sizedPage_ == Pages::kPlay)
            sizedPage_ = kNoPage;
        sizeForPage();
    });
}

void WindowSizes::preparePhone() {
    // Asking the menu bar would wait for the fonts, which is the time to be saved.
    constexpr QSize kUsualMenuBar(0, 28);
    play_.phone().prepare(sizes_.value(Pages::kPlay, bestPlaySize(kUsualMenuBar)) - kUsualMenuBar);
}

void WindowSizes::save() {
    remember();
    for (const auto& [page, section] : kSizeSections)
        if (isKept(page))
            preferences_.setSection(section, sizes_.contains(page)
                                                 ? QJsonArray{sizes_[page].width(), sizes_[page].height()}
                                                 : QJsonArray());
    if (isKept(pages_.current()))
        preferences_.setSection(kGeometrySection, QString::fromLatin1(window_.saveGeometry().toBase64()));
}

bool WindowSizes::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The page or the view may have changed meanwhile. Queued, since the old size is restored first.
    if (event->type() == QEvent::WindowStateChange)
        QMetaObject::invokeMethod(this, &WindowSizes::sizeForPage, Qt::QueuedConnection);
    return false;
}

bool WindowSizes::isResizable() const {
    return !window_.isMaximized() && !window_.isFullScreen();
}

bool WindowSizes::isKept(int page) const {
    return page != Pages::kPlay || play_.phone().presentation().view == preferences_.options().view;
}

void WindowSizes::remember() {
    if (sizedPage_ == kNoPage || sizedPage_ != pages_.current())
        return;
    const QSize size = isResizable() ? window_.size() : window_.normalGeometry().size();
    if (!size.isEmpty())
        sizes_[sizedPage_] = size - (sizedPage_ == Pages::kPlay ? play_.addedSize() : QSize(0, 0));
}

void WindowSizes::sizeForPage() {
    const int page = pages_.current();
    if (!std::exchange(isPlaced_, true) && isKept(page)) {
        const QByteArray saved = preferences_.section(kGeometrySection).toString().toLatin1();
        // Settings from before the pages had sizes hold only this one.
        const bool hasNoSizes = preferences_.section(kSizeSections[0].second).isUndefined();
        if (window_.restoreGeometry(QByteArray::fromBase64(saved)) && hasNoSizes && page == Pages::kPlay)
            sizes_[page] = window_.size();
    }
    if (page == sizedPage_ || !isResizable())
        return;
    sizedPage_ = page;
    const bool isPlay = page == Pages::kPlay;
    const QSize best =
        isPlay ? bestPlaySize(surroundings()) : window_.size().expandedTo(pages_.currentWidget()->sizeHint());
    // In some languages the menus and the tabs are wider than the phone.
    const QSize menus(window_.menuBar()->sizeHint().width(), 0);
    resize(sizes_.value(page, best.expandedTo(menus)) + (isPlay ? play_.addedSize() : QSize(0, 0)));
}

QSize WindowSizes::bestPlaySize(QSize others) const {
    const QSize room = window_.screen()->availableSize() - kWindowFrame - others;
    return emulator::PhoneLayout::bestSize(play_.phone().presentation(), room, window_.devicePixelRatioF()) +
           others;
}

QSize WindowSizes::surroundings() const {
    // Menus and docks. Before the window is shown there are only the menus.
    return window_.isVisible() ? window_.size() - pages_.size()
                               : QSize(0, window_.menuBar()->sizeHint().height());
}

void WindowSizes::resize(QSize size) {
    // The last page's least size would hold until the layouts next ran.
    if (window_.isVisible())
        for (QWidget* parent = pages_.currentWidget()->parentWidget(); parent != nullptr;
             parent = parent->parentWidget())
            parent->layout()->activate();
    const QSize largest = window_.screen()->availableSize() - kWindowFrame;
    // A close view is large even on a tiny screen.
    const QSize least = pages_.current() == Pages::kPlay ? bestPlaySize(surroundings()) : QSize();
    window_.resize(size.boundedTo(largest.expandedTo(least)));
    moveOntoScreen();
}

void WindowSizes::moveOntoScreen() {
    const QRect screen = window_.screen()->availableGeometry();
    const QRect frame = window_.frameGeometry();
    const QPoint excess = frame.bottomRight() - screen.bottomRight();
    if (window_.isVisible() && isResizable() && (excess.x() > 0 || excess.y() > 0))
        window_.move(std::max(frame.x() - std::max(excess.x(), 0), screen.left()),
                     std::max(frame.y() - std::max(excess.y(), 0), screen.top()));
}

} // namespace brick::app
