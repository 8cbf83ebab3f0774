#include "cube/host/firmware.h"

#include "support/bytes.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QtEndian>

#include <numeric>

namespace brick::cube {
namespace {

struct CubeFirmware {
    Q_DECLARE_TR_FUNCTIONS(CubeFirmware)
};

enum RecordType : char { Data = 0, End = 1, SegmentStart = 3, LinearStart = 5 };
/// The size of the data, its address, and the type. A checksum follows the data.
constexpr int kRecordHeader = 4;

/// The bytes of one line; empty if it is damaged.
QByteArray recordOf(const QByteArray& line) {
    const QByteArray record = QByteArray::fromHex(line);
    const auto bytes = asSpan(record);
    const bool isValid = line.toLower() == ':' + record.toHex() && record.size() > kRecordHeader &&
                         record.size() == kRecordHeader + bytes[0] + 1 &&
                         std::accumulate(bytes.begin(), bytes.end(), 0) % 256 == 0;
    return isValid ? record : QByteArray();
}

} // namespace

Result<QByteArray> readIntelHex(const QByteArray& text) {
    QByteArray flash;
    int number = 0;
    for (const QByteArray& line : text.split('\n')) {
        ++number;
        const auto problem = [number](const QString& cause) {
            return Problem{cause, CubeFirmware::tr("line %1").arg(number)};
        };
        if (line.trimmed().isEmpty())
            continue;
        const QByteArray record = recordOf(line.trimmed());
        if (record.isEmpty())
            return problem(CubeFirmware::tr("the firmware file is damaged"));
        const char type = record[kRecordHeader - 1];
        if (type == End)
            return flash;
        if (type == SegmentStart || type == LinearStart)
            continue;
        const int address = qFromBigEndian<quint16>(record.constData() + 1);
        const QByteArray data = record.sliced(kRecordHeader).chopped(1);
        if (type != Data || address + data.size() > kFlashSize)
            return problem(CubeFirmware::tr("this firmware is for a larger chip"));
        flash.resize(std::max(flash.size(), address + data.size()), kErased);
        flash.replace(address, data.size(), data);
    }
    return Problem{CubeFirmware::tr("the firmware file is cut short")};
}

Result<QByteArray> readIntelHexFile(const QString& path) {
    const auto text = readFile(path, 16 * kFlashSize);
    if (!text)
        return text.problem();
    const auto flash = readIntelHex(*text);
    return flash ? flash : flash.problem().inFile(path);
}

Result<QByteArray> bundledFirmware() {
    const QString path = bundledFirmwarePath(u"cube.hex"_s);
    if (path.isEmpty())
        return Problem{CubeFirmware::tr("This build has no firmware for the cube. Add it with “%1”.")
                           .arg(u"scripts/run")};
    return readIntelHexFile(path);
}

QString versionIn(const QByteArray& text) {
    static const QRegularExpression greeting(u"Brickphone cube ([0-9.]+),"_s);
    return greeting.match(QString::fromLatin1(text)).captured(1);
}

Result<QByteArray> withSettings(QByteArray firmware, const Settings& settings) {
    static_assert(alignof(MarkedSettings) == 1, "both compilers must lay it out alike");
    const MarkedSettings marked{.settings = settings};
    const QByteArrayView marker(marked.marker, sizeof marked.marker);
    const qsizetype place = firmware.indexOf(marker);
    if (firmware.count(marker) != 1 || place + qsizetype(sizeof marked) > firmware.size())
        return Problem{CubeFirmware::tr("The cube's firmware file is from another version of Brickphone.")};
    return firmware.replace(place, sizeof marked, reinterpret_cast<const char*>(&marked), sizeof marked);
}

} // namespace brick::cube
