#include "app/window/help/help_menu.h"

#include "app/window/help/manual_window.h"
#include "app/window/help/shortcut_sheet.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace brick::app {

HelpMenu::HelpMenu(QMainWindow& window, QMenu& menu, const editor::Document& document,
                   const emulator::Preferences& preferences, TourTargets targets)
    : QObject(&window), window_(window), document_(document), targets_(std::move(targets)) {
    menu.addAction(tr("&Manual"), Qt::CTRL | Qt::Key_F1, this, &HelpMenu::showManual);
    menu.addAction(tr("&Shortcuts"), Qt::CTRL | Qt::Key_Question, this, [&window, &preferences] {
        ShortcutSheet(listShortcuts(*window.menuBar(), preferences), window).exec();
    });
    menu.addAction(tr("&Tour: your first pack"), this, &HelpMenu::startTour);
    menu.addSeparator();
    menu.addAction(tr("&About Brickphone"), this, [&window] {
        QMessageBox::about(
            &window, tr("About Brickphone"),
            tr("Brickphone %1\n\nPlay Snake II on an emulated phone, design its mazes, art and "
               "tunes, and send them to a real handheld.\n\nFree software under the MIT licence.")
                .arg(QCoreApplication::applicationVersion()));
    });
    menu.addAction(tr("About &Qt"), this, [&window] { QMessageBox::aboutQt(&window); });
}

void HelpMenu::showManual() {
    if (manual_ == nullptr)
        manual_ = new ManualWindow(window_);
    manual_->show();
    manual_->raise();
    manual_->activateWindow();
}

void HelpMenu::startTour() {
    delete tour_;
    tour_ = new Tour(window_, [this] { return tourSteps(); });
}

void HelpMenu::packStarted() {
    if (tour_ != nullptr && tour_->isVisible() && tour_->step() == 0)
        tour_->goTo(1);
}

QList<TourStep> HelpMenu::tourSteps() const {
    const AssetKind kind = document_.current().kind;
    const QString editing =
        kind == AssetKind::Maze     ? tr("Drag on the grid to draw a wall. The right button erases.")
        : kind == AssetKind::Sprite ? tr("Click a few dots to redraw the sprite. The right button erases.")
        : kind == AssetKind::Script ? tr("Change a number in the code. There is nothing to build or run.")
                                    : tr("This is where you change the asset that you chose.");
    return {
        {tr("Start a pack"),
         tr("A pack is a whole game in one file. Click Snake and name yours, or press Next to go on with the "
            "pack that is open."),
         targets_.templates},
        {tr("Choose what to change"),
         tr("These are the pack's assets: its mazes, sprites, colours, tunes and rules. A click opens one."),
         targets_.assets},
        {tr("Change it"), editing + u' ' + tr("Try it now: Edit > Undo takes anything back."),
         targets_.canvas},
        {tr("Watch it run"),
         tr("The phone runs your pack with every change as you make it. The button under it lets you play."),
         targets_.phone},
        {tr("Play it and keep it"),
         tr("Play has your pack on the whole phone. File > Save keeps it, and Packs lists it from then on. "
            "File > Publish makes a web page of it."),
         targets_.tabs}};
}

} // namespace brick::app
