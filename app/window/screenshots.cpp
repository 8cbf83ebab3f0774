#include "app/window/screenshots.h"

#include "app/window/play/hot_key_actions.h"
#include "app/window/play/pictures.h"
#include "support/canvas_image.h"
#include "support/literals.h"
#include "support/save_dialog.h"
#include "support/short_path.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QDir>
#include <QFocusEvent>
#include <QFutureWatcher>
#include <QMenu>
#include <QMenuBar>
#include <QtConcurrentRun>

namespace brick::app {

namespace {

QString screenshotName() {
    return QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz'.png'");
}

} // namespace

using emulator::HotKey;
using emulator::ScreenshotKind;

Screenshots::Screenshots(QMenu& menu, emulator::PhoneWidget& phone, const emulator::Preferences& preferences,
                         HotKeyActions& hotKeys)
    : QObject(&phone), phone_(phone), preferences_(preferences) {
    menu.addSeparator();
    hotKeys.attach(HotKey::Screenshot,
                   menu.addAction(tr("Ta&ke a screenshot"), this, &Screenshots::saveAtOnce));
    QMenu* saveMenu = menu.addMenu(tr("&Save screenshot"));
    QMenu* copyMenu = menu.addMenu(tr("Cop&y screenshot"));
    const std::pair<ScreenshotKind, QString> kinds[] = {{ScreenshotKind::Bare, tr("&Bare frame, 84 × 48")},
                                                        {ScreenshotKind::Lcd, tr("&LCD look")},
                                                        {ScreenshotKind::Phone, tr("&Whole phone")}};
    for (const auto& [each, title] : kinds) {
        const ScreenshotKind kind = each;
        saveMenu->addAction(title, this, [this, kind] { saveAs(take(kind)); });
        QAction* copying = copyMenu->addAction(title, this, [this, kind] {
            QGuiApplication::clipboard()->setImage(take(kind));
            emit notice(tr("The screenshot is copied."));
        });
        if (kind == ScreenshotKind::Lcd)
            hotKeys.attach(HotKey::CopyScreenshot, copying);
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

void Screenshots::saveAtOnce() {
    const QString folder = picturesFolder() + u"/Brickphone/"_s;
    QDir().mkpath(folder);
    write(folder + screenshotName(), take(ScreenshotKind::Lcd));
}

void Screenshots::saveAs(const QImage& image) {
    const QDir folder(QFileInfo::exists(folder_) ? folder_ : picturesFolder());
    const QString path =
        askWhereToSave(phone_.window(), tr("Save screenshot"),
                       folder.filePath(u"brickphone-"_s + screenshotName()), tr("PNG images (*.png)"));
    if (path.isEmpty())
        return;
    folder_ = QFileInfo(path).path();
    write(path, image);
}

void Screenshots::write(const QString& path, const QImage& image) {
    // Encoding takes long enough to make a game stumble.
    auto* job = new QFutureWatcher<Result<>>(this);
    connect(job, &QFutureWatcherBase::finished, this, [this, job, path] {
        const Result<> written = job->result();
        emit notice(written ? tr("Saved as %1").arg(shortPath(path)) : written.problem().toString());
        job->deleteLater();
    });
    job->setFuture(QtConcurrent::run(writePng, path, image));
}

} // namespace brick::app
