#pragma once

#include <QObject>

namespace brick {

/// Tells when devices may have come or gone. It polls nothing.
class Hotplug : public QObject {
    Q_OBJECT

public:
    /// On Linux devices appear as files in `folder`. Windows tells of every device, whatever the folder.
    void watch(const QString& folder);

signals:
    void changed();

private:
    /// What the system needs for this, made by the first watch().
    QObject* listener_ = nullptr;
};

} // namespace brick
