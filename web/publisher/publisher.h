#pragma once

#include "emulator/preferences.h"
#include "pack/pack.h"

namespace brick::web {

struct PageOptions {
    emulator::View view = emulator::View::Closeup;
    emulator::Cover cover = emulator::Cover::Slate;
    /// Of the pack's file. It tells apart packs that have no id and no name of their own.
    QString packPath;
};

/// What keeps a pack from being published, a line each. Empty if nothing does.
QStringList errorsIn(const Pack& pack);

/// The WebAssembly that was built with this program.
Result<QByteArray> bundledPlayer(bool runsScripts = false);

/// Writes one HTML file that plays the pack, or for a `path` that ends in .zip an archive with that as
/// index.html. Ask errorsIn() first.
Result<> publish(const Pack& pack, const PageOptions& options, const QString& path);

/// Whether `path` is a page or an archive that publish() wrote, which publishing again may replace.
bool isPublishedPage(const QString& path);

} // namespace brick::web
