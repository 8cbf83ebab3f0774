#include "handheld/host/pack_transfer.h"

#include "handheld/host/backup.h"
#include "handheld/storage/slot.h"
#include "pack/checks/pack_checks.h"
#include "pack/compiler.h"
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
    for (const Finding& finding : checkPack(pack, pack.modes.value(0).content))
        if (finding.severity == Severity::Error && warnings.size() < kMostNamed)
            warnings +=
                PackTransfer::tr("Warning about “%1”: %2.").arg(nameOf(pack, finding.asset), finding.text);
    return warnings;
}

/// Gives the backup's path.
Task<QString> putPackAside(Board& board) {
    const QByteArray body =
        co_await board.download(link::Region::Pack, PackTransfer::tr("Backing up the pack"));
    const QString name = board.info().pack;
    if (const auto text = textOf(body))
        co_return orFail(putAside(name, u"brick", *text));
    co_return orFail(putAside(name, u"bin", body));
}

} // namespace

Result<Parcel> parcelOf(const QByteArray& text) {
    const auto read = readPack(text);
    if (!read || !read->damage.isEmpty())
        return read ? read->damage.first() : read.problem();
    const auto image = compile(read->pack);
    if (!image)
        return image.problem();

    const QByteArray own = text == writePack(read->pack) ? QByteArray() : qCompress(text);
    const bool fits = image->size() + own.size() <= storage::capacityOf(storage::map::kPacks[0]);
    return Parcel{read->pack.name, fits ? *image + own : *image, fits, warningsOf(read->pack)};
}

Result<Parcel> parcelOfFile(const QString& path) {
    const auto text = readFile(path, kLargestPackFile);
    if (!text)
        return text.problem();
    const auto parcel = parcelOf(*text);
    return parcel ? parcel : parcel.problem().inFile(path);
}

Task<QString> sendPack(Board& board, Parcel parcel) {
    QStringList report(PackTransfer::tr("“%1” is on the board, verified.").arg(parcel.name));
    report += parcel.warnings;
    if (!parcel.isExact)
        report.append(
            PackTransfer::tr("The file's own layout did not fit, so it will come back reformatted."));

    co_await board.greet();
    const link::PackState state = board.info().packState;
    const link::Extent wanted = extentOf(parcel.body);
    // One that the board calls damaged may only be under suspicion, so it is kept too.
    if (state != link::PackState::BuiltIn) {
        const link::Extent old = co_await board.measure(link::Region::Pack);
        if (old == wanted && state == link::PackState::Stored)
            co_return report.join(u' ');
        const QString backup = co_await putPackAside(board);
        report.append(PackTransfer::tr("The pack that it replaced is kept in %1.").arg(backup));
    }
    co_await board.upload(link::Region::Pack, parcel.body, PackTransfer::tr("Sending the pack"));
    const link::Extent stored = co_await board.measure(link::Region::Pack);
    if (stored != wanted || board.info().packState != link::PackState::Stored)
        throw Failure{{PackTransfer::tr("The board does not hold the pack that was sent. Try again.")}};
    co_return report.join(u' ');
}

Task<QByteArray> fetchPack(Board& board) {
    const QByteArray body =
        co_await board.download(link::Region::Pack, PackTransfer::tr("Fetching the pack"));
    co_return orFail(textOf(body));
}

Task<QString> restoreFromFile(Board& board, QString path) {
    const Backup backup = orFail(readBackupFile(path));
    const QString aside = co_await backUpAside(board);
    co_await restore(board, backup);
    co_return PackTransfer::tr("The pack, scores and settings were restored.") + u' ' + aside;
}

Task<QString> backUpToFile(Board& board, QString path) {
    const Backup backup = co_await backUp(board);
    orFail(writeFile(path, writeBackup(backup)));
    co_return PackTransfer::tr("The pack, scores and settings are backed up in %1.").arg(path);
}

} // namespace brick::handheld
