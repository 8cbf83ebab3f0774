#include "app/window/transfer_menu.h"

#include "app/window/main_window.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace brick::app {

TransferMenu::TransferMenu(MainWindow& window)
    : QObject(&window), transfers_(new editor::Transfers(window.document(), window)) {
    using editor::Transfers;
    QMenu& menu = window.fileMenu();
    menu.addAction(tr("&Import…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, transfers_, &Transfers::chooseAndImport);
    menu.addAction(tr("Import from Clip&board"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                   &TransferMenu::paste);
    menu.addAction(tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, transfers_, &Transfers::chooseAndExport);
    menu.addSeparator();

    connect(&window, &MainWindow::foreignData, transfers_, &Transfers::importData);
    connect(transfers_, &Transfers::notice, &window, &MainWindow::tell);
    connect(transfers_, &Transfers::imported, &window,
            [&window] { window.showPage(MainWindow::kDesignPage); });
    window.installEventFilter(this);
}

bool TransferMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The key reaches the window only if nothing in it has a Paste of its own.
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
        return false;
    paste();
    return true;
}

void TransferMenu::paste() {
    transfers_->importData(QGuiApplication::clipboard()->mimeData());
}

} // namespace brick::app
