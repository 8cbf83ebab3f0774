#pragma once

// Assets that follow the file that they were imported from.

#include "editor/formats/fit/fit.h"

namespace brick::editor::formats {

/// A link to a file that has just been parsed, still without options; or why `pack` cannot have one.
Result<Link> linkTo(const ParsedFile& parsed, const Pack& pack, const QString& packPath);

/// Links the assets that fit() made of the file under the user's `choices`.
void addLinks(Fitted& fitted, const Link& link, const ParsedFile& parsed, const Choices& choices);

struct LinkedFile {
    ParsedFile parsed;
    QString hash;
};

/// Reads nothing outside the pack's folder.
Result<LinkedFile> readLinkedFile(const QString& packPath, const QString& file);

/// Replaces a linked asset with what its file now holds.
Result<Fitted> reimport(const LinkedFile& file, const Pack& pack, AssetId asset);

} // namespace brick::editor::formats
