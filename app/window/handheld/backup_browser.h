#pragma once

#include "app/window/device/controls.h"
#include "app/window/handheld/score_list.h"

namespace brick::app {

/// The dated backups and safety copies. Each is shown before it can be restored.
class BackupBrowser : public QWidget {
    Q_OBJECT

public:
    BackupBrowser();

    void reload();
    /// Adds a file from anywhere to the list, and shows it.
    void preview(const QString& path);
    /// Whether a board is there, and free.
    void setBoardReady(bool isReady);

signals:
    void backUpClicked();
    void restoreClicked(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QString currentPath() const;
    void list(const QString& current);
    void showCurrent();

    QTreeWidget* list_ = new QTreeWidget;
    DeviceLabel* name_ = new DeviceLabel(DeviceLabel::Kind::Heading);
    DeviceLabel* details_ = new DeviceLabel(DeviceLabel::Kind::Minor);
    ScoreList* scores_ = new ScoreList;
    DeviceButton* backUp_;
    DeviceButton* restore_;
    QStringList chosenFiles_;
    bool isBoardReady_ = false;
    bool isRestorable_ = false;
};

} // namespace brick::app
