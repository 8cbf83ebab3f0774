#include "handheld/host/uf2.h"

#include "handheld/storage/flash.h"

#include <QCoreApplication>
#include <QtEndian>

#include <cstring>

namespace brick::handheld {
namespace {

using storage::Flash;

struct Uf2 {
    Q_DECLARE_TR_FUNCTIONS(Uf2)
};

constexpr quint32 kNotForFlash = 0x1;
constexpr quint32 kHasFamily = 0x2000;
constexpr quint32 kRp2040Family = 0xe48bff56;

struct Uf2Block {
    quint32_le firstMagic{0x0a324655};
    quint32_le secondMagic{0x9e5d5157};
    quint32_le flags{kHasFamily};
    quint32_le address{0};
    quint32_le size{Flash::kPageSize};
    quint32_le number{0};
    quint32_le count{0};
    quint32_le family{kRp2040Family};
    std::array<char, 476> data{};
    quint32_le lastMagic{0x0ab16f30};

    bool hasMagic() const {
        const Uf2Block model;
        return firstMagic == model.firstMagic && secondMagic == model.secondMagic &&
               lastMagic == model.lastMagic;
    }
    bool isForRp2040() const { return (flags & kHasFamily) != 0 && family == kRp2040Family; }
};
constexpr qsizetype kUf2BlockSize = 512;
static_assert(sizeof(Uf2Block) == kUf2BlockSize);

} // namespace

Result<FlashPages> readUf2(const QByteArray& file) {
    if (!file.startsWith("UF2\n"))
        return Problem{Uf2::tr("this is not a UF2 file")};
    const Problem cutShort{Uf2::tr("the file is damaged: part of it is missing")};
    if (file.size() % kUf2BlockSize != 0)
        return cutShort;

    FlashPages pages;
    QMap<quint32, quint32> countOfNumber;
    for (qsizetype start = 0; start < file.size(); start += kUf2BlockSize) {
        const QString place = Uf2::tr("block %1").arg(start / kUf2BlockSize);
        Uf2Block block;
        std::memcpy(&block, file.constData() + start, sizeof block);
        if (!block.hasMagic())
            return Problem{Uf2::tr("the file is damaged"), place};
        // One file may serve several chips.
        if (!block.isForRp2040() || (block.flags & kNotForFlash) != 0)
            continue;
        const quint32 offset = block.address - Flash::kAddress;
        if (block.size != Flash::kPageSize || offset % Flash::kPageSize != 0 || block.number >= block.count)
            return Problem{Uf2::tr("the file is damaged"), place};
        if (offset >= Flash::kSize)
            return Problem{Uf2::tr("the firmware lies outside the board's flash"), place};
        pages.insert(offset, QByteArray(block.data.data(), Flash::kPageSize));
        countOfNumber.insert(block.number, block.count);
    }
    if (pages.isEmpty())
        return Problem{Uf2::tr("this firmware is for another chip, not the RP2040")};
    if (std::count(countOfNumber.cbegin(), countOfNumber.cend(), quint32(pages.size())) != pages.size())
        return cutShort;
    return pages;
}

QByteArray writeUf2(const FlashPages& pages) {
    QByteArray file;
    for (const auto& [offset, page] : pages.asKeyValueRange()) {
        Uf2Block block;
        block.address = Flash::kAddress + offset;
        block.number = file.size() / kUf2BlockSize;
        block.count = pages.size();
        std::ranges::copy(page, block.data.begin());
        file.append(reinterpret_cast<const char*>(&block), sizeof block);
    }
    return file;
}

} // namespace brick::handheld
