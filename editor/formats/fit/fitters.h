#pragma once

// The parts of fit(). Each settles its choices, adds its assets, and remarks on what it changed.

#include "editor/formats/fit/fit.h"
#include "editor/formats/source.h"

namespace brick::editor::formats {

/// The choice, which becomes `propose()` if none was made.
template <class Value, class Propose>
Value settle(std::optional<Value>& choice, Propose propose) {
    if (!choice)
        choice = propose();
    return *choice;
}

/// Without the control characters and undecodable bytes that files have in their titles.
QString printable(const QString& name);

template <class Content>
void addAsset(Fitted& fitted, const QString& name, Content content) {
    fitted.added += append(fitted.pack, printable(name), std::move(content));
}

void fitPicture(const Drawing& drawing, Fitted& fitted);
void fitPalette(const Swatches& swatches, Fitted& fitted);
/// `fileName` names a tune that has no name of its own.
void fitTunes(const Songbook& book, const QString& fileName, Fitted& fitted);
void fitMaze(const TileMap& map, Fitted& fitted);

/// The bytes of the handheld's slot that are still free.
int roomIn(const Pack& pack);

} // namespace brick::editor::formats
