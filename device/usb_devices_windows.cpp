#include "device/usb_devices.h"
#include "support/literals.h"

#include <QRegularExpression>

#include <array>
#include <io.h>
#include <qt_windows.h>

// The first makes the others define their keys.
// clang-format off
#include <initguid.h>
#include <cfgmgr32.h>
#include <devpkey.h>
#include <setupapi.h>
#include <winioctl.h>
// clang-format on

namespace brick {
namespace {

using Text = std::array<wchar_t, 1024>;

/// The first text of a property that is a list.
QString propertyOf(DEVINST node, const DEVPROPKEY& key) {
    Text text{};
    DEVPROPTYPE type = 0;
    ULONG size = sizeof text - sizeof(wchar_t);
    CM_Get_DevNode_PropertyW(node, &key, &type, reinterpret_cast<BYTE*>(text.data()), &size, 0);
    return QString::fromWCharArray(text.data());
}

/// The USB device somewhere above `node`, with no path yet.
std::optional<UsbDevice> usbDeviceAbove(DEVINST node) {
    // One interface of a device has &MI_nn before the last backslash.
    static const QRegularExpression kId(uR"(^USB\\VID_(\w{4})&PID_(\w{4})\\(.*))"_s);
    do {
        if (const auto id = kId.match(propertyOf(node, DEVPKEY_Device_InstanceId)); id.hasMatch())
            return UsbDevice{.socket = propertyOf(node, DEVPKEY_Device_LocationPaths),
                             .vendor = id.captured(1).toUShort(nullptr, 16),
                             .product = id.captured(2).toUShort(nullptr, 16),
                             .name = propertyOf(node, DEVPKEY_Device_BusReportedDeviceDesc),
                             .serialNumber = id.captured(3)};
    } while (CM_Get_Parent(&node, node, 0) == CR_SUCCESS);
    return {};
}

QList<UsbDevice> usbDevicesOf(const GUID& kind, QString (*pathOf)(DEVINST node, const QString& link)) {
    if (isSandboxed())
        return {};
    QList<UsbDevice> devices;
    const HDEVINFO set = SetupDiGetClassDevsW(&kind, nullptr, nullptr, DIGCF_DEVICEINTERFACE | DIGCF_PRESENT);
    SP_DEVICE_INTERFACE_DATA entry{.cbSize = sizeof entry};
    for (DWORD index = 0; SetupDiEnumDeviceInterfaces(set, nullptr, &kind, index, &entry) != 0; ++index) {
        // The path runs on past the end of Windows' own struct.
        struct {
            SP_DEVICE_INTERFACE_DETAIL_DATA_W start{.cbSize = sizeof start};
            Text rest{};
        } detail;
        SP_DEVINFO_DATA node{.cbSize = sizeof node};
        if (SetupDiGetDeviceInterfaceDetailW(set, &entry, &detail.start, sizeof detail, nullptr, &node) == 0)
            continue;
        std::optional<UsbDevice> device = usbDeviceAbove(node.DevInst);
        if (device)
            device->path = pathOf(node.DevInst, QString::fromWCharArray(&detail.start.DevicePath[0]));
        if (device && !device->path.isEmpty())
            devices += *device;
    }
    SetupDiDestroyDeviceInfoList(set);
    return devices;
}

QString portNameOf(DEVINST node, const QString& /*link*/) {
    HKEY key = nullptr;
    if (CM_Open_DevNode_Key(node, KEY_READ, 0, RegDisposition_OpenExisting, &key, CM_REGISTRY_HARDWARE) !=
        CR_SUCCESS)
        return {};
    Text name{};
    DWORD size = sizeof name;
    RegGetValueW(key, nullptr, L"PortName", RRF_RT_REG_SZ, nullptr, name.data(), &size);
    RegCloseKey(key);
    return QString::fromWCharArray(name.data());
}

/// Of a disk, or of the disk that a drive is on. This needs no right to read it.
std::optional<DWORD> diskNumberOf(const QString& device) {
    const HANDLE handle = CreateFileW(qUtf16Printable(device), 0, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                      OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return {};
    STORAGE_DEVICE_NUMBER number{};
    DWORD size = 0;
    const bool isKnown = DeviceIoControl(handle, IOCTL_STORAGE_GET_DEVICE_NUMBER, nullptr, 0, &number,
                                         sizeof number, &size, nullptr) != 0;
    CloseHandle(handle);
    return isKnown && number.DeviceType == FILE_DEVICE_DISK ? std::optional(number.DeviceNumber)
                                                            : std::nullopt;
}

QString driveOf(DEVINST /*node*/, const QString& disk) {
    const std::optional<DWORD> number = diskNumberOf(disk);
    for (char16_t letter = u'A'; number && letter <= u'Z'; ++letter) {
        const QString drive = QChar(letter) + u":"_s;
        if (GetDriveTypeW(qUtf16Printable(drive + u'\\')) == DRIVE_REMOVABLE &&
            diskNumberOf(uR"(\\.\)"_s + drive) == number)
            return drive;
    }
    return {};
}

} // namespace

QList<UsbDevice> usbSerialPorts() {
    return usbDevicesOf(GUID_DEVINTERFACE_COMPORT, portNameOf);
}

QList<UsbDevice> usbPartitions() {
    return usbDevicesOf(GUID_DEVINTERFACE_DISK, driveOf);
}

// Windows mounts every drive by itself.
QString mountPointOf(const QString& device) {
    return device + u'/';
}

void sendToDrive(const QFileDevice& file) {
    _commit(file.handle());
}

} // namespace brick
