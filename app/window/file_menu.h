#pragma once

#include "editor/files/pack_files.h"
#include "emulator/preferences.h"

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
    /// Offers the work that a crash left behind; null if there is none.
    QWidget* makeRecoveryBar();

signals:
    /// A new or recovered pack is open.
    void editingBegan();
    void replayChosen(const QString& path);
    /// Dropped, and only an importer can read it. `data` lasts only as long as the call.
    void foreignData(const QMimeData* data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QStringList recentFiles() const;
    void remember(const QString& path);
    void fillRecentMenu();
    void showTitle();
    void drop(const QMimeData& data);

    QWidget& window_;
    editor::Document& document_;
    emulator::Preferences& preferences_;
    editor::PackFiles files_;
    QMenu* recentMenu_;
};

} // namespace brick::app
