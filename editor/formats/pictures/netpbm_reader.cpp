// Through libnetpbm, since Qt refuses plain bitmaps with no spaces and takes samples above the maximum.

#include "editor/formats/pictures/picture_formats.h"

#include <QMutex>

#include <csetjmp>
#include <cstdio>
#include <memory>
#include <netpbm/pam.h>

namespace brick::editor::formats {
namespace {

// The library keeps its error handler in globals.
QBasicMutex netpbmMutex;
std::array<char, 200> netpbmError;

/// Turns the library's longjmp into a refusal. `call` must hold nothing that needs destroying.
template <class Call>
void callNetpbm(std::FILE* file, qsizetype size, Call call) {
    pm_setusererrormsgfn(
        [](const char* message) { qstrncpy(netpbmError.data(), message, netpbmError.size()); });
    std::jmp_buf landing;
    pm_setjmpbuf(&landing);
    if (setjmp(landing) == 0) {
        call();
        pm_setjmpbuf(nullptr);
        return;
    }
    pm_setjmpbuf(nullptr);
    const long offset = std::ftell(file);
    if (std::feof(file) != 0 || offset > size)
        refuseDamagedPicture(size);
    refuse(QString::fromLatin1(netpbmError.data()).simplified(), placeOfByte(offset));
}

QByteArrayView withoutByteOrderMark(const QByteArray& bytes) {
    return QByteArrayView(bytes).sliced(bytes.startsWith("\xef\xbb\xbf") ? 3 : 0);
}

} // namespace

bool isNetpbm(InputFile& input) {
    const QByteArrayView bytes = withoutByteOrderMark(input.bytes());
    // A ringtone may be called "P1 theme".
    const QByteArrayView next = bytes.sliced(std::min<qsizetype>(bytes.size(), 2)).trimmed();
    return !next.isEmpty() && QByteArrayView("0123456789#").contains(next.front()) && bytes[0] == 'P' &&
           bytes[1] >= '1' && bytes[1] <= '6' && QByteArrayView(" \t\r\n#").contains(bytes[2]);
}

bool isPbm(InputFile& input) {
    return isNetpbm(input) && QByteArrayView("14").contains(withoutByteOrderMark(input.bytes())[1]);
}

bool isPgm(InputFile& input) {
    return isNetpbm(input) && QByteArrayView("25").contains(withoutByteOrderMark(input.bytes())[1]);
}

FileContent readNetpbm(InputFile& input) {
    const QByteArrayView bytes = withoutByteOrderMark(input.bytes());
    // The library wants one more character after the last number of a plain file: the array's null will do.
    const qsizetype extent = bytes.size() + int(bytes[1] <= '3');
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        fmemopen(const_cast<char*>(bytes.data()), extent, "r"), std::fclose);
    const QMutexLocker lock(&netpbmMutex);
    pam header{};
    callNetpbm(file.get(), bytes.size(), [&] { pnm_readpaminit(file.get(), &header, sizeof header); });
    checkPictureSize(header.width, header.height);

    QImage image(header.width, header.height, QImage::Format_ARGB32);
    const std::unique_ptr<tuple, void (*)(void*)> row(pnm_allocpamrow(&header), pm_freerow);
    for (int y = 0; y < header.height; ++y) {
        callNetpbm(file.get(), bytes.size(), [&] { pnm_readpamrow(&header, row.get()); });
        std::transform(row.get(), row.get() + header.width, reinterpret_cast<QRgb*>(image.scanLine(y)),
                       [&](const sample* samples) {
                           const auto level = [&](unsigned plane) {
                               return int((samples[plane % header.depth] * 255 + header.maxval / 2) /
                                          header.maxval);
                           };
                           return qRgb(level(0), level(1), level(2));
                       });
    }
    const QByteArrayView rest =
        bytes.sliced(std::min<qsizetype>(std::ftell(file.get()), bytes.size())).trimmed();
    if (rest.startsWith(bytes.first(2)))
        input.remark(Formats::tr("The file holds several pictures; only the first was read."));
    Drawing drawing;
    drawing.addFrame(std::move(image));
    return drawing;
}

} // namespace brick::editor::formats
