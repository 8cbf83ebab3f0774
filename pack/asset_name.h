#pragma once

// The limit on names counts characters. QString::size() would count an emoji twice.

#include "core/pack/image.h"

#include <QString>

namespace brick {

static_assert(4 * limits::kNameLength <= 255, "an image gives a name's UTF-8 length one byte");

/// The first `length` characters of `text`.
inline QString cutName(const QString& text, int length = limits::kNameLength) {
    qsizetype end = 0;
    for (; length > 0 && end < text.size(); --length)
        end += text[end].isHighSurrogate() ? 2 : 1;
    return text.left(end);
}

/// Within the limit, and with no half of a character, which a JSON escape can spell but UTF-8 cannot.
inline bool isValidName(const QString& name) {
    return cutName(name).size() == name.size() && name.isValidUtf16();
}

/// As isValidName(), for a PackText.
inline bool isValidText(const QString& text) {
    return cutName(text, limits::kTextLength).size() == text.size() && text.isValidUtf16() &&
           !text.contains(QChar::Null);
}

} // namespace brick
