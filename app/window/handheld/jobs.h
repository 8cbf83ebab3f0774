#pragma once

// What the window asks of a handheld, each with the title that its failure gets.

#include "handheld/host/flashing.h"
#include "handheld/host/session.h"

namespace brick::editor {
class Document;
}

namespace brick::app {

using HandheldJob = handheld::Session::Operation;

HandheldJob sendJob(handheld::Board& board, const editor::Document& document);
HandheldJob fetchJob(handheld::Board& board, const QString& path);
/// A copy goes to the backups folder. `path` may be empty, for no other.
HandheldJob backUpJob(handheld::Board& board, const QString& path);
/// For a backup, or for a pack that was kept as a safety copy.
HandheldJob restoreJob(handheld::Board& board, const QString& path);
HandheldJob flashJob(handheld::Session& session, const handheld::FlashPlan& plan);
HandheldJob wiringJob(handheld::Board& board, const handheld::Wiring& wiring);
HandheldJob switchOffJob(handheld::Board& board);

} // namespace brick::app
