#pragma once

#include "editor/document/document.h"
#include "editor/grid/sheet.h"
#include "editor/widgets/tool_row.h"

namespace brick::editor {

/// The wall and the tiles to draw with. Each kind has a number key, and pressing it again steps through the
/// kind's variants.
class TileBar : public ToolRow {
    Q_OBJECT

public:
    TileBar();

    void showArtOf(const Document& document);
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
    /// What the buttons were drawn from.
    std::optional<std::pair<Assets<SpriteArt>, Palette>> shown_;
    int kinds_ = 0;
};

} // namespace brick::editor
