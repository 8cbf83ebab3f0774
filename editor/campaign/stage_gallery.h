#pragma once

#include <QListWidget>

namespace brick::editor {

/// A campaign's stages as pictures, which can be dragged into another order.
class StageGallery : public QListWidget {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        /// Null for a stage that cannot be played.
        QImage board;
        QString verdict;
        QColor verdictColour;
        /// Zero where these are not known.
        int difficulty = 0;
        QString playtest{};
    };

    StageGallery();

    /// Keeps the current row and the scrolling.
    void setEntries(const QList<Entry>& entries);

signals:
    /// The gallery shows the new order only when it is given new entries.
    void moveRequested(int from, int to);

protected:
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    /// The row before which a stage that is dropped there goes; count() for the end.
    int gapAt(QPoint position) const;

    QList<Entry> entries_;
    int dropGap_ = 0;
};

} // namespace brick::editor
