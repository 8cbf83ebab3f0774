#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace brick {

/// Tells when ports may have come or gone. It polls nothing.
class PortWatcher : public QObject {
    Q_OBJECT

public:
    explicit PortWatcher(QObject* parent = nullptr);

    /// Watches another folder besides /dev, since a typed port may be anywhere.
    void watch(const QString& folder);
    /// Makes changed() follow soon.
    void scanSoon();

signals:
    void changed();

private:
    QFileSystemWatcher folders_;
    QTimer settleTimer_;
};

} // namespace brick
