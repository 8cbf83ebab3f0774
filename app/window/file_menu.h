#pragma once

#include "app/window/shelf/recent_packs.h"
#include "editor/files/pack_files.h"

class QMenu;
class QMimeData;

namespace brick::app {

/// The window's dealings with pack files: the File menu, recent files, drops and the title.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(QWidget& window, QMenu& menu, editor::Document& document, emulator::Preferences& preferences);

    editor::PackFiles& files() { return files_; }
    /// Opens a pack or a replay, told by its content.
    void openFile(const QString& path);
    /// Asks for a template, with that of `key` chosen at first, and for a name.
    void startNew(const QString& key);
    /// Where the open pack is kept: a file, an example, or empty for the built-in pack. None for a pack that
    /// is only here.
    std::optional<QString> source() const;
    /// If that pack is open already it stays as it is, with its edits.
    bool openSource(const QString& wanted);
    /// Offers the work that a crash left behind; null if there is none.
    QWidget* makeRecoveryBar();

signals:
    /// A new or recovered pack is open.
    void editingBegan();
    /// Another file, example or the built-in pack is open, or the pack was saved.
    void packChanged();
    void replayChosen(const QString& path);
    /// Dropped, and only an importer can read it. `data` lasts only as long as the call.
    void foreignData(const QMimeData* data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillRecentMenu();
    void showTitle();
    void drop(const QMimeData& data);

    QWidget& window_;
    editor::Document& document_;
    RecentPacks recent_;
    /// The example that the open pack began as, if any.
    QString example_;
    editor::PackFiles files_;
    QMenu* recentMenu_;
};

} // namespace brick::app
