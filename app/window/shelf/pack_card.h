#pragma once

#include "app/window/shelf/pack_preview.h"

#include <QAbstractButton>

class QToolButton;

namespace brick::app {

/// A pack or a template on the shelf: its picture, its name and a line about it. It is checked if it is the
/// one that is open or chosen.
class PackCard : public QAbstractButton {
    Q_OBJECT

public:
    /// A dot of its picture is `dotSize` logical pixels wide. `place` is shown under the summary.
    PackCard(int dotSize, const PackPreview& preview, const QString& place = {});

    const PackPreview& preview() const { return preview_; }
    void setPreview(const PackPreview& preview);
    void setPicture(const QImage& picture);
    /// What the picture should be made with.
    int dotWidth() const;

    /// It goes in the card's menu, and on a button. All but the first of those show only under the pointer or
    /// the focus, or if the pack is faulty.
    QAction* addCommand(const QIcon& icon, const QString& text, const QKeySequence& keys);

    static int widthFor(int dotSize);

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Its owner says which card is checked.
    void nextCheckState() override {}

private:
    QRect pictureRect() const;
    void paintPicture(QPainter& painter) const;
    void showButtons();

    int dotSize_;
    PackPreview preview_;
    QString place_;
    QList<QToolButton*> buttons_;
    /// Where the buttons begin.
    int captionEnd_ = 0;
};

} // namespace brick::app
