#include "app/window/packs_page.h"

#include "app/window/file_menu.h"
#include "app/window/help/help_menu.h"
#include "app/window/pages.h"
#include "app/window/shelf/shelf_page.h"

namespace brick::app {

QWidget* makePacksPage(emulator::Preferences& preferences, FileMenu& files, Pages& pages, HelpMenu& help) {
    auto* shelf = new ShelfPage(preferences, [&files] { return files.source(); });
    const auto openOn = [&files, &pages](int page) {
        return [&files, &pages, page](const QString& source) {
            if (files.openSource(source))
                pages.open(page);
        };
    };
    QObject::connect(shelf, &ShelfPage::playRequested, &files, openOn(Pages::kPlay));
    QObject::connect(shelf, &ShelfPage::editRequested, &files, openOn(Pages::kDesign));
    QObject::connect(shelf, &ShelfPage::newRequested, &files, &FileMenu::startNew);
    QObject::connect(shelf, &ShelfPage::browseRequested, &files, [&files, &pages] {
        if (files.files().chooseAndOpen())
            pages.open(Pages::kPlay);
    });
    QObject::connect(shelf, &ShelfPage::tourRequested, &help, &HelpMenu::startTour);
    QObject::connect(&files, &FileMenu::packChanged, shelf, &ShelfPage::refresh);
    return shelf;
}

} // namespace brick::app
