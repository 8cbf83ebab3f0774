#include "app/window/handheld/jobs.h"

#include "editor/document/document.h"
#include "handheld/host/backup.h"
#include "handheld/host/pack_transfer.h"
#include "pack/pack_writer.h"
#include "support/files.h"

#include <QCoreApplication>

namespace brick::app {
namespace {

struct HandheldJobs {
    Q_DECLARE_TR_FUNCTIONS(HandheldJobs)
};

Task<QString> sendDocument(handheld::Board& board, const editor::Document& document) {
    // The file's own bytes, if they are still what the window shows.
    Result<handheld::PreparedPack> pack =
        document.path().isEmpty() ? Problem() : handheld::preparePackFile(document.path());
    if (!pack || !pack->body.startsWith(document.compiled().image()))
        pack = handheld::preparePack(writePack(document.pack()));
    co_return co_await handheld::sendPack(board, orFail(pack));
}

Task<QString> fetchToFile(handheld::Board& board, QString path) {
    const QByteArray text = co_await handheld::fetchPack(board);
    orFail(writeFile(path, text));
    co_return HandheldJobs::tr("The board's pack is saved in %1.").arg(path);
}

Task<QString> backUpAndList(handheld::Board& board, QString path) {
    const handheld::Backup backup = co_await handheld::backUp(board);
    const QByteArray bytes = handheld::writeBackup(backup);
    if (!path.isEmpty())
        orFail(writeFile(path, bytes));
    const Result<QString> listed =
        handheld::saveSafetyCopy(board.info().pack, handheld::Backup::kSuffix, bytes);
    const QString report = backup.isPackDamaged()
                               ? HandheldJobs::tr("The scores and settings are backed up in %1.")
                               : HandheldJobs::tr("The pack, scores and settings are backed up in %1.");
    co_return (report.arg(path.isEmpty() ? orFail(listed) : path) + u' ' + handheld::warningAbout(backup))
        .trimmed();
}

Task<QString> restoreFile(handheld::Board& board, QString path) {
    if (!handheld::readBackupFile(path))
        if (const auto pack = handheld::preparePackFile(path))
            co_return co_await handheld::sendPack(board, *pack);
    co_return co_await handheld::restoreFromFile(board, path);
}

Task<QString> flashBoard(handheld::Session& session, handheld::FlashPlan plan) {
    // On a retry the session may be connected to another board, or to none.
    session.choose(plan.port);
    if (plan.port && plan.port->kind != handheld::Port::Kind::OtherPico)
        co_await session.connectIfOurs();
    co_return co_await handheld::flash(session.board(), plan);
}

Task<QString> writeWiring(handheld::Board& board, handheld::Wiring wiring) {
    co_await board.setWiring(wiring);
    co_return HandheldJobs::tr("The board has stored the wiring, and uses it now.");
}

Task<QString> switchBoardOff(handheld::Board& board) {
    co_await board.switchOff();
    co_return HandheldJobs::tr("The handheld is switched off.");
}

} // namespace

HandheldJob sendJob(handheld::Board& board, const editor::Document& document) {
    return {HandheldJobs::tr("Sending the pack failed"), [&] { return sendDocument(board, document); }};
}

HandheldJob fetchJob(handheld::Board& board, const QString& path) {
    return {HandheldJobs::tr("Fetching the pack failed"),
            [&board, path] { return fetchToFile(board, path); }};
}

HandheldJob backUpJob(handheld::Board& board, const QString& path) {
    return {HandheldJobs::tr("Backing up failed"), [&board, path] { return backUpAndList(board, path); }};
}

HandheldJob restoreJob(handheld::Board& board, const QString& path) {
    return {HandheldJobs::tr("Restoring failed"), [&board, path] { return restoreFile(board, path); }};
}

HandheldJob flashJob(handheld::Session& session, const handheld::FlashPlan& plan) {
    return {.failureTitle = HandheldJobs::tr("Flashing failed"),
            .makeTask = [&session, plan] { return flashBoard(session, plan); },
            .needsConnection = false};
}

HandheldJob wiringJob(handheld::Board& board, const handheld::Wiring& wiring) {
    return {HandheldJobs::tr("Writing the wiring failed"),
            [&board, wiring] { return writeWiring(board, wiring); }};
}

HandheldJob switchOffJob(handheld::Board& board) {
    return {HandheldJobs::tr("Switching off failed"), [&board] { return switchBoardOff(board); }};
}

} // namespace brick::app
