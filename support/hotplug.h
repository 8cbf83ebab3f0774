#pragma once

#include <QObject>
#include <QStringList>

namespace brick {

/// Tells when devices may have come or gone. It polls nothing.
class Hotplug : public QObject {
    Q_OBJECT

public:
    /// On Linux devices appear as files in `folder`. Windows tells of every device, and needs no folder.
    explicit Hotplug(const QString& folder, QObject* parent = nullptr);

    void watch(const QString& folder);

signals:
    void changed();

private:
    QStringList folders_;
};

} // namespace brick
