#pragma once

#include <QDir>
#include <QStandardPaths>

namespace brick::app {

/// Where screenshots and clips go: the user's folder of pictures, or their home if they have none.
inline QString picturesFolder() {
    const QString pictures = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    return QDir(pictures).exists() ? pictures : QDir::homePath();
}

} // namespace brick::app
