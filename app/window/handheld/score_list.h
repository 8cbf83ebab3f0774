#pragma once

#include "handheld/host/contents.h"

#include <QTreeWidget>

namespace brick::app {

/// The score tables of a board or a backup, one to a row.
class ScoreList : public QTreeWidget {
    Q_OBJECT

public:
    ScoreList();
    void showScores(const handheld::Contents& contents);
    /// In place of any scores.
    void showNote(const QString& note);

    QSize sizeHint() const override { return {200, 80}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString note_;
};

/// Makes a list part of the card that it lies on.
void blendIntoCard(QTreeWidget& list);

} // namespace brick::app
