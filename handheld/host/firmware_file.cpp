#include "handheld/host/firmware_file.h"

#include "core/engine/crc32.h"
#include "handheld/host/uf2.h"
#include "handheld/storage/builtin_pack.h"
#include "handheld/storage/stored_wiring.h"
#include "handheld/storage/update.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace brick::handheld {
namespace {

using storage::Flash;
namespace map = storage::map;

struct FirmwareFile {
    Q_DECLARE_TR_FUNCTIONS(FirmwareFile)
};

/// UF2 has no checksum. So our files carry a label, in the loader's last sector: a slot of its own, whose
/// body is JSON that names the firmware and holds the checksum of all the other pages.
constexpr storage::Area kLabel{map::kLoader.end() - Flash::kSectorSize, Flash::kSectorSize};
constexpr int kLabelVersion = 1;
constexpr char kErasedByte = char(Flash::kErased);

/// Pads to whole sectors, since the boot ROM may fail to write one that is partly filled (erratum E14).
void addSectors(FlashPages& pages, quint32 offset, QByteArray bytes) {
    bytes.append(-bytes.size() & (Flash::kSectorSize - 1), kErasedByte);
    for (qsizetype start = 0; start < bytes.size(); start += Flash::kPageSize)
        pages.insert(offset + start, bytes.sliced(start, Flash::kPageSize));
}

QByteArray sealed(const QByteArray& body) {
    return toByteArray(storage::Seal{0, quint32(body.size()), crc32(asSpan(body))}.page()) + body;
}

QByteArray flashOf(const FlashPages& pages) {
    QByteArray flash(Flash::kSize, kErasedByte);
    for (const auto& [offset, page] : pages.asKeyValueRange())
        flash.replace(offset, page.size(), page);
    return flash;
}

qint64 checksumWithoutLabel(const QByteArray& flash) {
    const ByteSpan bytes = asSpan(flash);
    return crc32(bytes.subspan(kLabel.end()), crc32(bytes.first(kLabel.offset)));
}

/// Adds the application to the other pages, then the label, and gives the UF2 file.
QByteArray withApplication(FlashPages pages, const QString& version, const QByteArray& program,
                           const storage::Trailer& trailer) {
    addSectors(pages, map::kApplication.offset, sealed(program + toByteArray(trailer.bytes())));
    const QJsonObject facts{{u"format"_s, kLabelVersion},
                            {u"version"_s, version},
                            {u"board"_s, toQString(trailer.wiring.value_or(Wiring()).name())},
                            {u"checksum"_s, checksumWithoutLabel(flashOf(pages))}};
    addSectors(pages, kLabel.offset, sealed(QJsonDocument(facts).toJson(QJsonDocument::Compact)));
    return writeUf2(pages);
}

/// What storage::expand() reads.
QByteArray compressed(const QByteArray& bytes) {
    constexpr qsizetype kShortest = storage::kShortestRepeat;
    constexpr qsizetype kFarthest = 0xffff;
    QHash<QByteArray, QList<qsizetype>> placesOf;
    QByteArray runs;
    qsizetype literalRun = -1;
    for (qsizetype at = 0; at < bytes.size();) {
        const QByteArray wanted = bytes.mid(at, storage::kLongestRepeat);
        qsizetype length = 1;
        qsizetype distance = 0;
        for (const qsizetype place : placesOf.value(wanted.left(kShortest))) {
            const qsizetype common =
                std::mismatch(wanted.begin(), wanted.end(), bytes.begin() + place).first - wanted.begin();
            if (common >= std::max(length, kShortest) && at - place <= kFarthest) {
                length = common;
                distance = at - place;
            }
        }
        if (distance > 0) {
            runs.append(char(storage::kLongestLiteral + length - kShortest))
                .append(char(distance))
                .append(char(distance >> 8));
            literalRun = -1;
        } else {
            if (literalRun >= 0 && runs.size() - literalRun <= qsizetype(storage::kLongestLiteral)) {
                ++runs[literalRun];
            } else {
                literalRun = runs.size();
                runs += '\0';
            }
            runs += bytes[at];
        }
        for (; length > 0; --length, ++at)
            placesOf[bytes.mid(at, kShortest)] += at;
    }
    return runs;
}

/// The boot ROM starts nothing unless the first page ends in its own CRC-32/MPEG-2.
bool isBootable(const QByteArray& flash) {
    constexpr qsizetype kCodeSize = Flash::kPageSize - 4;
    quint32 crc = ~0U;
    for (const std::uint8_t byte : asSpan(flash).first(kCodeSize)) {
        crc ^= quint32(byte) << 24;
        for (int bit = 0; bit < 8; ++bit)
            crc = crc << 1 ^ (crc >> 31 != 0 ? 0x04c11db7 : 0);
    }
    return crc == qFromLittleEndian<quint32>(flash.constData() + kCodeSize);
}

} // namespace

Result<Firmware> readFirmware(const QByteArray& uf2) {
    const auto pages = readUf2(uf2);
    if (!pages)
        return pages.problem();
    const QByteArray flash = flashOf(*pages);
    if (!isBootable(flash))
        return Problem{FirmwareFile::tr("the file is damaged: a board could not start from it")};

    const auto label = storage::Slot::at(asSpan(flash), kLabel);
    const auto application = storage::Slot::at(asSpan(flash), map::kApplication);
    if (!label && !application)
        return Firmware{uf2};
    const QJsonObject facts = label && label->isValid()
                                  ? QJsonDocument::fromJson(toByteArray(label->body)).object()
                                  : QJsonObject();
    if (facts[u"format"].toInt() > kLabelVersion)
        return Problem{FirmwareFile::tr("this firmware needs a newer Brickphone")};
    if (!application || !application->isValid() || !storage::isApplication(application->body) ||
        facts[u"checksum"].toInteger(-1) != checksumWithoutLabel(flash))
        return Problem{FirmwareFile::tr("the file is damaged: its checksum is wrong")};
    const storage::Trailer trailer =
        storage::Trailer::of(application->body).value_or(storage::Trailer{application->seal.checksum});
    return Firmware{uf2,
                    facts[u"version"].toString(),
                    facts[u"board"].toString(),
                    toByteArray(application->body),
                    trailer.wiring,
                    trailer.programChecksum};
}

Result<Firmware> readFirmwareFile(const QString& path) {
    // Each 256 bytes take 512, and one file may serve several chips.
    const auto bytes = readFile(path, 16 * Flash::kSize);
    if (!bytes)
        return bytes.problem();
    const auto firmware = readFirmware(*bytes);
    return firmware ? firmware : firmware.problem().inFile(path);
}

QByteArray assembleFirmware(const QString& version, const Wiring& wiring, const QByteArray& loader,
                            const QByteArray& application, const QByteArray& builtinPack) {
    FlashPages pages;
    addSectors(pages, map::kLoader.offset, loader);
    // The board could expand the pack itself, but this way a first start writes nothing.
    addSectors(pages, map::kBuiltinPack.offset, sealed(builtinPack));
    // Neither an update that was left staged nor an earlier wiring may take the place of these.
    for (const storage::Area area : {map::kStaging, map::kWirings[0], map::kWirings[1]})
        addSectors(pages, area.offset, QByteArray(1, kErasedByte));
    // The SDK puts boot code in every program's first page. Only the loader's is used, so the seal goes
    // there.
    const QByteArray pack = compressed(builtinPack);
    const QByteArray program = application.mid(Flash::kPageSize) + pack;
    return withApplication(
        pages, version, program,
        {crc32(asSpan(program)), quint32(pack.size()), crc32(asSpan(builtinPack)), wiring});
}

Result<Firmware> withWiring(const Firmware& firmware, const Wiring& wiring) {
    if (!wiring.isValid())
        return Problem{problemsWith(wiring).join(u'\n')};
    if (firmware.wiring == wiring || (!firmware.wiring && firmware.board == toQString(wiring.name())))
        return firmware;
    auto trailer = storage::Trailer::of(asSpan(firmware.application));
    if (!trailer || !trailer->wiring)
        return Problem{
            FirmwareFile::tr("this firmware has its pins built in, and cannot take another wiring")};
    trailer->wiring = wiring;
    return readFirmware(withApplication(readUf2(firmware.uf2).valueOr({}), firmware.version,
                                        firmware.application.chopped(storage::Trailer::kSize), *trailer));
}

Result<Firmware> bundledFirmware(const Wiring& wiring) {
    const QString path = bundledFirmwarePath(u"brickphone.uf2"_s);
    if (path.isEmpty())
        return Problem{FirmwareFile::tr("This build has no firmware. Add it with “%1”, or choose a UF2 file.")
                           .arg(u"scripts/run")};
    const auto firmware = readFirmwareFile(path);
    return firmware ? withWiring(*firmware, wiring) : firmware;
}

Result<Firmware> bundledFirmware(const QString& board) {
    const auto wiring = presetNamed(board);
    return wiring ? bundledFirmware(*wiring) : wiring.problem();
}

} // namespace brick::handheld
