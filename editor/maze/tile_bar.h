#pragma once

#include "core/pack/pack_view.h"
#include "editor/grid/sheet.h"

#include <QToolBar>

namespace brick::editor {

/// The wall and the tiles to draw with. Each kind has a number key, and pressing it again steps through the
/// kind's variants.
class TileBar : public QToolBar {
    Q_OBJECT

public:
    TileBar();

    void setArt(const PackView& pack, const Palette& colours);
    void showInk(Pixel ink);

signals:
    void inkChosen(brick::Pixel ink);

private:
    struct Variant {
        Pixel ink;
        QString name;
    };
    void addKind(const QList<Variant>& variants, const QString& rule);

    QList<std::pair<Pixel, QAction*>> buttons_;
    QList<QImage> shownArt_;
    int kinds_ = 0;
};

} // namespace brick::editor
