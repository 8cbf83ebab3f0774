#pragma once

#include "app/window/device/controls.h"
#include "device/job.h"
#include "handheld/host/backup_file.h"

#include <QTabBar>

namespace brick::handheld {
class Session;
}

namespace brick::app {

class BackupBrowser;
class ScoreList;

/// The connected board's scores, settings and backups, as tabs on a card.
class HandheldDetails : public DeviceCard {
    Q_OBJECT

public:
    /// `hardwareActions` go under the settings.
    HandheldDetails(handheld::Session& session, const QList<QAction*>& hardwareActions);

    void previewBackup(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followSession();
    void startReading();
    Task<> readScores();

    handheld::Session& session_;
    QTabBar* tabs_ = new QTabBar;
    ScoreList* scores_;
    BackupBrowser* backups_;
    QTimer readTimer_;
    /// What the scores were last read from; none if they have not been.
    std::optional<handheld::Backup> held_;
    /// The pack may be another since then.
    bool isPackStale_ = true;
    Job reading_;
};

} // namespace brick::app
