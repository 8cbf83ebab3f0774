#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace brick::handheld {

/// Tells when ports may have come or gone. It polls nothing.
class PortWatcher : public QObject {
    Q_OBJECT

public:
    explicit PortWatcher(QObject* parent = nullptr);

    /// Looks out for a typed port too, which may lie anywhere.
    void include(const QString& path);
    /// Makes changed() follow soon.
    void lookSoon();

signals:
    void changed();

private:
    QFileSystemWatcher folders_;
    QTimer settleTimer_;
};

} // namespace brick::handheld
