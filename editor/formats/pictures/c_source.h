#pragma once

// Finds the arrays of numbers in C code, and whatever may give their size as pictures.

#include "editor/formats/common/input_file.h"

namespace brick::editor::formats {

struct CArray {
    /// Empty for bare bytes with no declaration.
    QString name;
    QString place;
    /// Of the declared type.
    int wordBits = 8;
    QList<quint32> words;
    /// How many words the first inner braces hold; 0 if there are none.
    qsizetype groupLength = 0;
    /// Written in hexadecimal or binary.
    bool looksLikeBits = false;
    /// Set if an item is not a number.
    std::optional<Problem> problem;

    /// From constants that are named after the array.
    std::optional<QSize> declaredSize;
    /// From its name, the comment above it, or a call that draws it.
    QList<QSize> nearbySizes;
};

struct CSource {
    QList<CArray> arrays;
    /// Every size that the file mentions, such as a screen's.
    QList<QSize> sizes;
};

bool hasCArray(const QString& text);
CSource parseCSource(const QString& text);

} // namespace brick::editor::formats
