#include "app/window/screenshots.h"

#include "support/canvas_image.h"
#include "support/literals.h"
#include "support/save_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QDir>
#include <QFocusEvent>
#include <QMenu>
#include <QMenuBar>
#include <QStandardPaths>

namespace brick::app {

using emulator::ScreenshotKind;

Screenshots::Screenshots(QMenu& menu, emulator::PhoneWidget& phone, const emulator::Preferences& preferences)
    : QObject(&phone), phone_(phone), preferences_(preferences) {
    menu.addSeparator();
    QMenu* saveMenu = menu.addMenu(tr("&Save screenshot"));
    QMenu* copyMenu = menu.addMenu(tr("Cop&y screenshot"));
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
    phone.installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && now != &phone_ && qobject_cast<QMenuBar*>(now) == nullptr)
            beforeMenu_.reset();
    });
}

bool Screenshots::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && !beforeMenu_) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::PopupFocusReason || reason == Qt::MenuBarFocusReason)
            beforeMenu_ = present();
    } else if (event->type() == QEvent::FocusIn) {
        // A menu gives the focus back just before it triggers its action.
        QTimer::singleShot(0, this, [this] {
            if (phone_.hasFocus() && QApplication::activePopupWidget() == nullptr)
                beforeMenu_.reset();
        });
    }
    return false;
}

emulator::ScreenContents Screenshots::present() const {
    const emulator::PhoneSource* source = phone_.source();
    return source != nullptr ? emulator::ScreenContents{source->frame(), source->scene(), source->palette()}
                             : emulator::ScreenContents();
}

QImage Screenshots::take(ScreenshotKind kind) const {
    return takeScreenshot(kind, beforeMenu_.value_or(present()), preferences_.options());
}

void Screenshots::save(const QImage& image) {
    if (folder_.isEmpty())
        folder_ = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    const QString name = QDateTime::currentDateTime().toString(u"'brickphone'-yyyyMMdd-HHmmss'.png'");
    const QString path =
        askWhereToSave(phone_.window(), tr("Save screenshot"),
                       QDir(QFileInfo::exists(folder_) ? folder_ : QDir::homePath()).filePath(name),
                       tr("PNG images (*.png)"));
    if (path.isEmpty())
        return;
    folder_ = QFileInfo(path).path();
    if (const Result<> written = writePng(path, image); !written)
        emit notice(written.problem().toString());
}

} // namespace brick::app
