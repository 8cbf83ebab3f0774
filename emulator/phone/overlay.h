#pragma once

#include <QObject>
#include <QRect>

class QPainter;

namespace brick::emulator {

/// Something painted over a phone, of which the App knows nothing.
class Overlay : public QObject {
    Q_OBJECT

public:
    /// In device pixels, as is the painter.
    struct Stage {
        QRect widget;
        QRect dots;
        /// Device pixels to the logical one.
        qreal ratio;
        /// Where the next panel goes. An overlay that paints one moves it down.
        QPoint corner;
    };

    using QObject::QObject;

    virtual void paint(QPainter& painter, Stage& stage) = 0;

signals:
    /// It needs painting again.
    void changed();
};

} // namespace brick::emulator
