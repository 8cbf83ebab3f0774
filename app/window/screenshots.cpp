#include "app/window/screenshots.h"

#include "app/window/main_window.h"
#include "support/canvas_image.h"
#include "support/literals.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
#include <QMenu>
#include <QStandardPaths>

namespace brick::app {

using emulator::ScreenshotKind;

Screenshots::Screenshots(MainWindow& window) : QObject(&window), window_(window) {
    window.gameMenu().addSeparator();
    QMenu* saveMenu = window.gameMenu().addMenu(tr("&Save screenshot"));
    QMenu* copyMenu = window.gameMenu().addMenu(tr("Cop&y screenshot"));
    const std::pair<ScreenshotKind, QString> kinds[] = {{ScreenshotKind::Bare, tr("&Bare frame, 84 × 48")},
                                                        {ScreenshotKind::Lcd, tr("&LCD look")},
                                                        {ScreenshotKind::Phone, tr("&Whole phone")}};
    for (const auto& [each, title] : kinds) {
        const ScreenshotKind kind = each;
        QAction* saving = saveMenu->addAction(title, this, [this, kind] { save(take(kind)); });
        QAction* copying = copyMenu->addAction(
            title, this, [this, kind] { QGuiApplication::clipboard()->setImage(take(kind)); });
        if (kind == ScreenshotKind::Lcd) {
            saving->setShortcut(Qt::Key_F12);
            copying->setShortcut(Qt::SHIFT | Qt::Key_F12);
        }
    }
    // The latest filter is the first to run, so this one sees the focus go before the game is paused.
    window.phone().installEventFilter(this);
}

bool Screenshots::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && !beforeMenu_) {
        beforeMenu_ = present();
    } else if (event->type() == QEvent::FocusIn) {
        // A menu gives the focus back just before it triggers its action.
        QTimer::singleShot(0, this, [this] {
            if (window_.phone().hasFocus() && QApplication::activePopupWidget() == nullptr)
                beforeMenu_.reset();
        });
    }
    return false;
}

emulator::ScreenContents Screenshots::present() const {
    const emulator::PhoneSource* source = window_.phone().source();
    return source != nullptr ? emulator::ScreenContents{source->frame(), source->scene(), source->palette()}
                             : emulator::ScreenContents();
}

QImage Screenshots::take(ScreenshotKind kind) const {
    return takeScreenshot(kind, beforeMenu_.value_or(present()), window_.preferences().options());
}

void Screenshots::save(const QImage& image) {
    if (folder_.isEmpty())
        folder_ = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    QFileDialog dialog(&window_, tr("Save screenshot"),
                       QFileInfo::exists(folder_) ? folder_ : QDir::homePath(), tr("PNG images (*.png)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(u"png"_s);
    dialog.selectFile(QDateTime::currentDateTime().toString(u"'brickphone'-yyyyMMdd-HHmmss'.png'"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    folder_ = QFileInfo(path).path();
    if (const Result<> written = writePng(path, image); !written)
        window_.tell(written.problem().toString());
}

} // namespace brick::app
