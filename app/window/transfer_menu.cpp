#include "app/window/transfer_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace brick::app {

TransferMenu::TransferMenu(QWidget& window, QMenu& menu, editor::Transfers& transfers)
    : QObject(&window), transfers_(&transfers) {
    using editor::Transfers;
    menu.addAction(tr("&Import…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, transfers_, &Transfers::chooseAndImport);
    menu.addAction(tr("Import from clip&board"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                   &TransferMenu::paste);
    menu.addAction(tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, transfers_, &Transfers::chooseAndExport);
    menu.addSeparator();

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
