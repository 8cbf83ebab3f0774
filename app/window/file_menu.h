#pragma once

#include "editor/files/pack_files.h"

class QMenu;
class QMimeData;

namespace brick::app {

class MainWindow;

/// The window's dealings with pack files: the File menu, recent files, drops, the title and closing.
class FileMenu : public QObject {
    Q_OBJECT

public:
    /// Opens `packPath`, unless it is empty.
    FileMenu(MainWindow& window, const QString& packPath);

    editor::PackFiles& files() { return files_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerRecovery();
    QStringList recentFiles() const;
    void remember(const QString& path);
    void fillRecentMenu();
    void showTitle();
    void drop(const QMimeData& data);

    MainWindow& window_;
    editor::PackFiles files_;
    QMenu* recentMenu_;
};

} // namespace brick::app
