#pragma once

#include "support/hotplug.h"

#include <QTimer>

namespace brick {

/// Tells when ports may have come or gone. It polls nothing.
class PortWatcher : public QObject {
    Q_OBJECT

public:
    explicit PortWatcher(QObject* parent = nullptr);

    /// Watches another folder besides /dev, since a typed port may be anywhere.
    void watch(const QString& folder) { hotplug_.watch(folder); }
    /// Makes changed() follow soon.
    void scanSoon();

signals:
    void changed();

private:
    Hotplug hotplug_;
    QTimer settleTimer_;
};

} // namespace brick
