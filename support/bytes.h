#pragma once

// Between Qt's bytes and text and the core's.

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <span>
#include <string_view>

namespace brick {

inline std::span<const std::uint8_t> asSpan(QByteArrayView bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), std::size_t(bytes.size())};
}

inline QByteArray toByteArray(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size())};
}

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

} // namespace brick
