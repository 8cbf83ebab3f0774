#include "device/port_names.h"
#include "support/literals.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <array>
#include <qt_windows.h>

namespace brick {
namespace {

/// "COM3" for each way in which people write it; empty for anything else.
QString comName(const QString& path) {
    static const QRegularExpression kName(uR"(^(?:[\\/]{2}\.[\\/])?(COM\d+):?$)"_s);
    return kName.match(path.toUpper()).captured(1);
}

} // namespace

QString absolutePort(const QString& path) {
    return isSerialPort(path) ? comName(path) : path;
}

QString resolvedPort(const QString& path) {
    return absolutePort(path);
}

bool portExists(const QString& path) {
    std::array<wchar_t, MAX_PATH> device{};
    return isSerialPort(path)
               ? QueryDosDeviceW(qUtf16Printable(comName(path)), device.data(), device.size()) != 0
               : QFileInfo::exists(path);
}

bool isSerialPort(const QString& path) {
    return !comName(path).isEmpty();
}

// Every user may.
bool mayUsePort(const QString& /*path*/) {
    return true;
}

} // namespace brick
