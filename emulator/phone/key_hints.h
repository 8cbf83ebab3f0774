#pragma once

#include "emulator/bindings.h"

#include <QCoreApplication>
#include <QFont>

class QPainter;
class QPalette;

namespace brick::emulator {

/// Shows which keyboard keys to press, as they are bound now.
class KeyHints {
    Q_DECLARE_TR_FUNCTIONS(KeyHints)

public:
    explicit KeyHints(const Bindings& keyboard);

    /// In a column if `area` is taller than wide, and otherwise in a row. Units are logical pixels.
    void paint(QPainter& painter, const QRectF& area, const QPalette& palette) const;

private:
    struct Hint {
        QStringList keys;
        QString meaning;
    };

    QList<Hint> hints_;
};

} // namespace brick::emulator
