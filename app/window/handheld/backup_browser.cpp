#include "app/window/handheld/backup_browser.h"

#include "handheld/host/backup.h"
#include "handheld/host/pack_transfer.h"
#include "support/literals.h"

#include <QDateTime>
#include <QDir>
#include <QGridLayout>
#include <QRegularExpression>

namespace brick::app {

BackupBrowser::BackupBrowser()
    : backUp_(new DeviceButton(DeviceButton::Kind::Plain, tr("Back up now"))),
      restore_(new DeviceButton(DeviceButton::Kind::Plain, tr("Restore this"))) {
    list_->setAccessibleName(tr("Backups"));
    list_->setColumnCount(2);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    blendIntoCard(*list_);
    name_->setObjectName(u"backupName"_s);
    details_->setObjectName(u"backupDetails"_s);
    scores_->setAccessibleName(tr("The backup's scores"));
    scores_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(list_, &QTreeWidget::currentItemChanged, this, &BackupBrowser::showCurrent);
    connect(backUp_, &QAbstractButton::clicked, this, &BackupBrowser::backUpClicked);
    connect(restore_, &QAbstractButton::clicked, this, [this] { emit restoreClicked(currentPath()); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setHorizontalSpacing(20);
    grid->addWidget(list_, 0, 0, 3, 1);
    grid->addWidget(backUp_, 3, 0, Qt::AlignLeft);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(details_, 1, 1);
    grid->addWidget(scores_, 2, 1);
    grid->addWidget(restore_, 3, 1, Qt::AlignRight);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void BackupBrowser::showEvent(QShowEvent* /*event*/) {
    list(currentPath());
}

void BackupBrowser::reload() {
    if (isVisible())
        list({});
}

void BackupBrowser::preview(const QString& path) {
    chosenFiles_.removeAll(path);
    chosenFiles_.prepend(path);
    list(QFileInfo(path).absoluteFilePath());
}

void BackupBrowser::setBoardReady(bool isReady) {
    isBoardReady_ = isReady;
    backUp_->setEnabled(isReady);
    restore_->setEnabled(isReady && isRestorable_);
}

QString BackupBrowser::currentPath() const {
    return list_->currentItem() != nullptr ? list_->currentItem()->data(0, Qt::UserRole).toString()
                                           : QString();
}

void BackupBrowser::list(const QString& current) {
    static const QRegularExpression checksum(u"-[0-9a-f]{5,8}$"_s);
    QFileInfoList files =
        QDir(handheld::backupsFolder())
            .entryInfoList({u"*.brick"_s, u"*.%1"_s.arg(handheld::Backup::kSuffix)}, QDir::Files);
    for (const QString& path : std::as_const(chosenFiles_))
        if (!files.contains(QFileInfo(path)))
            files += QFileInfo(path);
    std::ranges::stable_sort(files, std::greater(),
                             [](const QFileInfo& file) { return file.lastModified(); });

    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const QFileInfo& file : std::as_const(files)) {
        const QString date = locale().toString(file.lastModified(), tr("d MMM yyyy, HH:mm"));
        auto* row =
            new QTreeWidgetItem(list_, {date, file.completeBaseName().remove(checksum).replace(u'-', u' ')});
        row->setData(0, Qt::UserRole, file.absoluteFilePath());
        row->setSizeHint(0, fontMetrics().size(0, date) + QSize(20, 12));
        if (list_->currentItem() == nullptr || file.absoluteFilePath() == current)
            list_->setCurrentItem(row);
    }
    showCurrent();
}

void BackupBrowser::showCurrent() {
    const QString path = currentPath();
    isRestorable_ = !path.isEmpty();
    details_->setHealth(Health::Unknown);
    scores_->showNote({});
    if (path.isEmpty()) {
        name_->setText(tr("No backups yet"));
        details_->setText(tr("One is also made whenever something on the board is about to be replaced."));
    } else if (const auto backup = handheld::readBackupFile(path)) {
        const handheld::Contents contents = handheld::contentsOf(*backup);
        name_->setText(backup->isPackDamaged() ? tr("Scores and settings only") : contents.packName);
        details_->setText((backup->isPackDamaged()
                               ? tr("Its pack is damaged, so the board would keep its own.")
                               : tr("Replaces the board's pack, scores and settings.")) +
                          u' ' +
                          tr("Contrast %1, brightness %2, volume %3.")
                              .arg(int(contents.settings.contrast))
                              .arg(int(contents.settings.brightness))
                              .arg(int(contents.settings.volume)));
        scores_->showScores(contents);
    } else if (const auto pack = handheld::preparePackFile(path)) {
        name_->setText(pack->name);
        details_->setText(tr("A pack alone. It replaces the board's pack; scores and settings stay."));
    } else {
        isRestorable_ = false;
        name_->setText(tr("This cannot be restored"));
        details_->setText(backup.problem().toString());
        details_->setHealth(Health::Bad);
    }
    setBoardReady(isBoardReady_);
}

} // namespace brick::app
