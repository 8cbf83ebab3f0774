#include "app/window/replays/replay_browser.h"

#include "core/script/game.h"
#include "emulator/replay/replay_file.h"
#include "support/bytes.h"

#include <QDateTime>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace brick::app {
namespace {

enum ReplayColumn { ScoreColumn, ModeColumn, MazeColumn, LevelColumn, PlayedColumn };

QString pathOfReplay(const QTreeWidgetItem& item) {
    return item.data(ScoreColumn, Qt::UserRole).toString();
}

} // namespace

ReplayBrowser::ReplayBrowser(const replay::Archive& archive, const Language& language, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Replays"));
    QTreeWidget* top = makeList(archive.topScores(), language);
    QTreeWidget* recent = makeList(archive.recentGames(), language);
    top->sortByColumn(ScoreColumn, Qt::DescendingOrder);
    recent->sortByColumn(PlayedColumn, Qt::DescendingOrder);
    auto* tabs = new QTabWidget;
    tabs->addTab(top, tr("&Top scores"));
    tabs->addTab(recent, tr("&Latest games"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* watch = buttons->addButton(tr("&Watch"), QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
    resize(560, 380);

    const auto current = [tabs] { return static_cast<QTreeWidget*>(tabs->currentWidget())->currentItem(); };
    const auto offerWatch = [=] { watch->setEnabled(current() != nullptr); };
    for (QTreeWidget* list : {top, recent}) {
        list->setCurrentItem(list->topLevelItem(0));
        list->setAccessibleName(tabs->tabText(tabs->indexOf(list)).remove(u'&'));
        connect(list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    }
    tabs->setCurrentWidget(top->topLevelItemCount() > 0 ? top : recent);
    tabs->currentWidget()->setFocus();
    offerWatch();
    watch->setDefault(true);
    connect(tabs, &QTabWidget::currentChanged, this, offerWatch);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, current] { emit chosen(pathOfReplay(*current())); });
}

QTreeWidget* ReplayBrowser::makeList(const QStringList& paths, const Language& language) {
    auto* list = new QTreeWidget;
    list->setRootIsDecorated(false);
    list->setHeaderLabels({tr("Score"), tr("Mode"), tr("Maze"), tr("Level"), tr("Played")});
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto translated = [&](const std::string& name) { return toQString(language(name)); };
    for (const QString& path : paths) {
        auto* item = new QTreeWidgetItem(list);
        item->setData(ScoreColumn, Qt::UserRole, path);
        item->setData(PlayedColumn, Qt::DisplayRole, QFileInfo(path).lastModified());
        const auto game = replay::readReplayFile(path);
        item->setData(ScoreColumn, Qt::DisplayRole, game ? game->score : 0);
        item->setText(ModeColumn, game ? translated(game->app == script::kAppId ? game->pack : game->mode)
                                       : tr("Damaged"));
        if (game && game->app != script::kAppId) {
            item->setText(MazeColumn, translated(game->maze));
            item->setData(LevelColumn, Qt::DisplayRole, game->level);
        }
    }
    list->setSortingEnabled(true);
    return list;
}

} // namespace brick::app
