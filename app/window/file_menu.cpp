#include "app/window/file_menu.h"

#include "app/window/shelf/new_pack_dialog.h"
#include "editor/document/game_templates.h"
#include "editor/document/pack_templates.h"
#include "editor/files/recovery_bar.h"
#include "emulator/replay/replay_file.h"
#include "pack/pack_reader.h"
#include "support/file_store.h"
#include "support/literals.h"

#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace brick::app {

FileMenu::FileMenu(QWidget& window, QMenu& menu, editor::Document& document,
                   emulator::Preferences& preferences)
    : QObject(&window), window_(window), document_(document), recent_(preferences),
      files_(document, window, dataFolder() + u"/recovery"_s) {
    using editor::PackFiles;
    menu.addAction(tr("&New pack…"), QKeySequence::New, this, [this] { startNew({}); });
    QMenu* games = menu.addMenu(tr("New &game"));
    for (const auto& game : editor::gameTemplates())
        games->addAction(game.title + u'…', this, [this, key = game.key] { startNew(key); });
    menu.addAction(tr("&Open pack…"), QKeySequence::Open, &files_, &PackFiles::chooseAndOpen);
    recentMenu_ = menu.addMenu(tr("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, this, &FileMenu::fillRecentMenu);
    menu.addAction(tr("&Save"), QKeySequence::Save, &files_, &PackFiles::save);
    menu.addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files_, &PackFiles::saveAs);
    menu.addAction(tr("&Close pack"), &files_, &PackFiles::openBuiltin);
    menu.addSeparator();

    connect(&files_, &PackFiles::used, this, [this](const QString& source) {
        recent_.use(source);
        example_ = editor::isExample(source) ? source : QString();
        emit packChanged();
    });
    // A pack with no file goes by its name, which any edit may change.
    for (const auto signal : {&editor::Document::fileChanged, &editor::Document::changed})
        connect(&document, signal, this, &FileMenu::showTitle);
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void FileMenu::openFile(const QString& path) {
    if (replay::isReplayFile(path))
        emit replayChosen(path);
    else
        files_.open(path);
}

void FileMenu::startNew(const QString& key) {
    NewPackDialog dialog(key, &window_);
    if (dialog.exec() != QDialog::Accepted || !files_.openNew(dialog.pack()))
        return;
    example_.clear();
    emit editingBegan();
}

std::optional<QString> FileMenu::source() const {
    if (!document_.path().isEmpty() || document_.isBuiltin())
        return document_.path();
    return example_.isEmpty() || document_.isModified() ? std::nullopt : std::optional(example_);
}

bool FileMenu::openSource(const QString& wanted) {
    return wanted == source() || (wanted.isEmpty() ? files_.openBuiltin() : files_.open(wanted));
}

QWidget* FileMenu::makeRecoveryBar() {
    const auto orphans = files_.orphans();
    if (orphans.isEmpty())
        return nullptr;
    auto* bar = new editor::RecoveryBar(files_, orphans);
    connect(bar, &editor::RecoveryBar::recovered, this, &FileMenu::editingBegan);
    return bar;
}

bool FileMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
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

void FileMenu::drop(const QMimeData& data) {
    // Of several files, each is imported: opening the first would pass over the rest.
    const QString path = data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
    // Queued, since the sender waits until the drop has returned, and opening may ask a question.
    if (path.endsWith(u".brick", Qt::CaseInsensitive) || replay::isReplayFile(path) ||
        (!path.isEmpty() && readPackFile(path)))
        QMetaObject::invokeMethod(
            this, [this, path] { openFile(path); }, Qt::QueuedConnection);
    else
        emit foreignData(&data);
}

void FileMenu::fillRecentMenu() {
    recentMenu_->clear();
    for (const QString& path : recent_.files())
        if (QFileInfo::exists(path))
            recentMenu_->addAction(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s), this,
                                   [this, path] { openFile(path); });
    recentMenu_->setEnabled(!recentMenu_->isEmpty());
}

void FileMenu::showTitle() {
    // Qt takes [*] for the place of the modified mark, and a doubled one for itself.
    const QString name = editor::displayName(document_).replace(u"[*]"_s, u"[*][*]"_s);
    window_.setWindowTitle(document_.isBuiltin() ? QString() : name + u"[*]"_s);
    window_.setWindowModified(document_.isModified());
}

} // namespace brick::app
