#include "app/window/handheld/score_list.h"

#include "app/window/device/controls.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QHeaderView>
#include <QPainter>

namespace brick::app {

void blendIntoCard(QTreeWidget& list) {
    list.setFrameShape(QFrame::NoFrame);
    list.viewport()->setAutoFillBackground(false);
    list.setRootIsDecorated(false);
    list.setUniformRowHeights(true);
    list.setHeaderHidden(true);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

ScoreList::ScoreList() {
    setAccessibleName(tr("Scores"));
    setColumnCount(3);
    blendIntoCard(*this);
    setSelectionMode(NoSelection);
}

void ScoreList::showScores(const handheld::Contents& contents) {
    showNote(contents.otherTables > 0 ? tr("No scores in this pack yet. Those of other packs are kept.")
                                      : tr("No scores yet."));
    QFont bold = font();
    bold.setBold(true);
    for (const handheld::NamedScores& table : contents.scores) {
        QStringList others;
        for (const ScoreEntry& entry : table.entries)
            others += (toQString(entry.initials.text()) + u' ' + locale().toString(entry.score)).trimmed();
        const QString best = others.takeFirst();
        const QString name = table.maze.isEmpty() ? table.mode : u"%1 · %2"_s.arg(table.mode, table.maze);
        auto* row =
            new QTreeWidgetItem(this, {name.left(60) + u"    "_s, best + u"  "_s, others.join(u"  ·  ")});
        row->setFont(1, bold);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setSizeHint(1, QFontMetrics(bold).size(0, row->text(1)) + QSize(12, 12));
    }
}

void ScoreList::showNote(const QString& note) {
    clear();
    note_ = note;
    viewport()->update();
}

void ScoreList::paintEvent(QPaintEvent* event) {
    if (topLevelItemCount() > 0)
        return QTreeWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(colourFor(Health::Unknown, palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, note_);
}

} // namespace brick::app
