#include "handheld/host/pack_transfer.h"

#include "handheld/host/backup.h"
#include "handheld/host/dropped_scores.h"
#include "handheld/storage/slot.h"
#include "pack/checks/pack_checks.h"
#include "pack/compile_pack.h"
#include "pack/pack_format.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/files.h"

#include <QCoreApplication>
#include <QtEndian>

namespace brick::handheld {
namespace {

struct PackTransfer {
    Q_DECLARE_TR_FUNCTIONS(PackTransfer)
};

Result<QByteArray> textOf(const QByteArray& body) {
    const auto view = PackView::open(asSpan(body));
    if (!view)
        return Problem{PackTransfer::tr("The pack on the board is damaged, or from a newer Brickphone.")};
    // qCompress() puts the size first.
    const QByteArray compressed = body.sliced(qsizetype(view->bytes().size()));
    const bool hasText =
        compressed.size() > 4 && qFromBigEndian<quint32>(compressed.constData()) <= kLargestPackFile;
    const QByteArray text = hasText ? qUncompress(compressed) : QByteArray();
    return text.isEmpty() ? writePack(decompile(*view)) : text;
}

QStringList warningsOf(const Pack& pack) {
    constexpr int kMostNamed = 3;
    QStringList warnings;
    for (const Finding& finding :
         checkPack(pack, orFail(compilePack(pack)).view(), pack.modes.value(0).content))
        if (finding.severity == Severity::Error && warnings.size() < kMostNamed)
            warnings +=
                PackTransfer::tr("Warning about “%1”: %2.").arg(nameOf(pack, finding.asset), finding.text);
    return warnings;
}

/// Gives the backup's path.
Task<QString> savePackCopy(Board& board) {
    const QByteArray body =
        co_await board.download(link::Region::Pack, PackTransfer::tr("Backing up the pack"));
    const QString name = board.info().pack;
    if (const auto text = textOf(body))
        co_return orFail(saveSafetyCopy(name, u"brick", *text));
    co_return orFail(saveSafetyCopy(name, u"bin", body));
}

} // namespace

Result<PreparedPack> preparePack(const QByteArray& text) {
    const auto read = readPack(text);
    if (!read || !read->damage.isEmpty())
        return read ? read->damage.first() : read.problem();
    const auto image = compile(read->pack);
    if (!image)
        return image.problem();

    const auto fromImage = textOf(*image);
    const QByteArray own = fromImage && *fromImage == text ? QByteArray() : qCompress(text);
    const bool fits = image->size() + own.size() <= storage::capacityOf(storage::map::kPacks[0]);
    return PreparedPack{read->pack.name, fits ? *image + own : *image, fits, warningsOf(read->pack)};
}

Result<PreparedPack> preparePackFile(const QString& path) {
    const auto text = readFile(path, kLargestPackFile);
    if (!text)
        return text.problem();
    const auto pack = preparePack(*text);
    return pack ? pack : pack.problem().inFile(path);
}

Task<QString> sendPack(Board& board, PreparedPack pack) {
    QStringList report(PackTransfer::tr("“%1” is on the board, verified.").arg(pack.name));
    report += pack.warnings;
    if (!pack.isExact)
        report.append(PackTransfer::tr("The file's own text did not fit. It will come back reformatted, "
                                       "without its links and swatches."));

    co_await board.greet();
    if (const auto view = PackView::open(asSpan(pack.body))) {
        // The firmware that reads only version 1 is also the one that keeps no list of dropped scores.
        if (formatVersionOf(decompile(*view)) > 1)
            if (const auto dropped = co_await board.droppedScores(); !dropped)
                fail({PackTransfer::tr(
                    "The board's firmware is too old for this pack. Flash the firmware first; "
                    "pack and scores stay.")});
        report += co_await warnOfScoreRoom(board, *view);
    }
    report += co_await describeDroppedScores(board);
    report.removeAll(QString());

    QString copy;
    const link::PackState state = board.info().packState;
    const link::Extent wanted = extentOf(pack.body);
    // The board also calls a pack damaged when it has only stopped loading it, so that one is kept too.
    if (state != link::PackState::BuiltIn) {
        const link::Extent old = co_await board.measure(link::Region::Pack);
        if (old == wanted && state == link::PackState::Stored)
            co_return report.join(u' ');
        const QString backup = co_await savePackCopy(board);
        copy = u' ' + PackTransfer::tr("The board's earlier pack is kept in %1.").arg(backup);
    }
    board.setStateNote(Board::unchangedNote() + copy);
    const StateNotes notes{
        PackTransfer::tr("The board holds either “%1” or its earlier pack.").arg(pack.name) + copy,
        PackTransfer::tr("The board has stored “%1”.").arg(pack.name) + copy};
    co_await board.upload(link::Region::Pack, pack.body, PackTransfer::tr("Sending the pack"), notes);
    const link::Extent stored = co_await board.measure(link::Region::Pack);
    if (stored != wanted || board.info().packState != link::PackState::Stored) {
        board.setStateNote(PackTransfer::tr("The board plays “%1”.").arg(board.info().pack) + copy);
        fail({PackTransfer::tr("The board does not hold the pack that was sent. Try again.")});
    }
    co_return report.join(u' ') + copy;
}

Task<QByteArray> fetchPack(Board& board) {
    const QByteArray body =
        co_await board.download(link::Region::Pack, PackTransfer::tr("Fetching the pack"));
    co_return orFail(textOf(body));
}

} // namespace brick::handheld
