#include "app/window/file_menu.h"

#include "app/window/main_window.h"
#include "app/window/replays/replays.h"
#include "editor/files/recovery_bar.h"
#include "emulator/replay/replay_file.h"
#include "pack/pack_reader.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QJsonArray>
#include <QMenu>
#include <QMimeData>

namespace brick::app {
namespace {

constexpr qsizetype kRecentFiles = 8;
constexpr QLatin1String kRecentSection("recent_packs");
/// The disk is searched only once the window is up.
constexpr int kRecoveryOfferDelayMs = 150;

} // namespace

FileMenu::FileMenu(MainWindow& window, const QString& packPath)
    : QObject(&window), window_(window), files_(window.document(), window, dataFolder() + u"/recovery"_s) {
    using editor::PackFiles;
    QMenu& menu = window.fileMenu();
    menu.addAction(tr("&New pack"), QKeySequence::New, this, [this] {
        if (files_.openBuiltin())
            window_.showPage(MainWindow::kDesignPage);
    });
    menu.addAction(tr("&Open pack…"), QKeySequence::Open, &files_, &PackFiles::chooseAndOpen);
    recentMenu_ = menu.addMenu(tr("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, this, &FileMenu::fillRecentMenu);
    menu.addAction(tr("&Save"), QKeySequence::Save, &files_, &PackFiles::save);
    menu.addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files_, &PackFiles::saveAs);
    menu.addAction(tr("&Close pack"), &files_, &PackFiles::openBuiltin);
    menu.addSeparator();

    connect(&files_, &PackFiles::used, this, &FileMenu::remember);
    connect(&files_, &PackFiles::notice, &window, &MainWindow::tell);
    connect(&window.document(), &editor::Document::fileChanged, this, &FileMenu::showTitle);
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    if (!packPath.isEmpty())
        files_.open(packPath);

    QTimer::singleShot(kRecoveryOfferDelayMs, this, &FileMenu::offerRecovery);
}

void FileMenu::offerRecovery() {
    const auto orphans = files_.orphans();
    if (orphans.isEmpty())
        return;
    auto* bar = new editor::RecoveryBar(files_, orphans);
    connect(bar, &editor::RecoveryBar::recovered, this,
            [this] { window_.showPage(MainWindow::kDesignPage); });
    static_cast<QBoxLayout*>(window_.centralWidget()->layout())->insertWidget(0, bar);
}

bool FileMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Close:
        event->setAccepted(files_.mayClose());
        return !event->isAccepted();
    case QEvent::DragEnter:
    case QEvent::Drop: {
        auto* drag = static_cast<QDropEvent*>(event);
        if (drag->source() != nullptr)
            return false;
        // Never a move, which would have the sender delete its file.
        drag->setDropAction(Qt::CopyAction);
        drag->accept();
        if (event->type() == QEvent::Drop)
            drop(*drag->mimeData());
        return true;
    }
    default:
        return false;
    }
}

void FileMenu::drop(const QMimeData& data) {
    // Of several files, each is imported: opening the first would pass over the rest.
    const QString path = data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
    // Queued, since the sender waits until the drop has returned, and opening may ask a question.
    if (path.endsWith(u".brick", Qt::CaseInsensitive) || (!path.isEmpty() && readPackFile(path)))
        QTimer::singleShot(0, this, [this, path] { files_.open(path); });
    else if (replay::isReplayFile(path))
        window_.findChild<Replays*>()->openFile(path);
    else
        emit window_.foreignData(&data);
}

QStringList FileMenu::recentFiles() const {
    return window_.preferences().section(kRecentSection).toVariant().toStringList();
}

void FileMenu::remember(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    window_.preferences().setSection(kRecentSection, QJsonArray::fromStringList(paths.mid(0, kRecentFiles)));
}

void FileMenu::fillRecentMenu() {
    recentMenu_->clear();
    for (const QString& path : recentFiles())
        if (QFileInfo::exists(path))
            recentMenu_->addAction(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s), this,
                                   [this, path] { files_.open(path); });
    recentMenu_->setEnabled(!recentMenu_->isEmpty());
}

void FileMenu::showTitle() {
    const editor::Document& document = window_.document();
    // Qt takes [*] for the place of the modified mark, and a doubled one for itself.
    const QString name = editor::displayName(document).replace(u"[*]"_s, u"[*][*]"_s);
    window_.setWindowTitle(document.isBuiltin() ? QString() : name + u"[*]"_s);
    window_.setWindowModified(document.isModified());
}

} // namespace brick::app
