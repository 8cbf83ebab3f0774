#include "support/hotplug.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace brick {

Hotplug::Hotplug(const QString& folder, QObject* parent) : QObject(parent) {
    watch(folder);
}

void Hotplug::watch(const QString& folder) {
    if (!QFileInfo::exists(folder) || folders_.contains(folder))
        return;
    folders_ += folder;
    connect(new QFileSystemWatcher({folder}, this), &QFileSystemWatcher::directoryChanged, this, &Hotplug::changed);
}

} // namespace brick
