#pragma once

// Changes to a sprite that keep it fit for its role.

#include "pack/pack.h"

namespace brick::editor {

/// Whether a four-sided sprite's frame follows from its first.
bool isDerived(const SpriteArt& art, int frame);

/// Frames that were derived from the first stay so.
SpriteArt withFrame(SpriteArt art, int frame, const Picture& picture);
SpriteArt withDerivedFrame(SpriteArt art, int frame);

/// Crops or pads each frame at its right and bottom.
SpriteArt withSize(SpriteArt art, int width, int height);

/// Takes on the role's size and number of frames. A font's characters count up from "0".
SpriteArt withRole(SpriteArt art, SpriteRole role);

/// A font with a blank glyph for `character`, unless it has one.
SpriteArt withGlyph(SpriteArt art, QChar character);
/// These of its frames in this order, each with its time or its character. A frame may come twice.
SpriteArt withFrames(const SpriteArt& art, const QList<int>& frames);

/// Greys become the dots that the phone draws for them, with the picture's corner at `origin`.
Picture dithered(Picture picture, Point origin = {});
/// Where the game draws it. For a sprite of the board that is the first cell.
Point usualOrigin(const SpriteArt& art);

} // namespace brick::editor
