#include "support/hotplug.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace brick {

void Hotplug::watch(const QString& folder) {
    if (!QFileInfo::exists(folder))
        return;
    auto* watcher = qobject_cast<QFileSystemWatcher*>(listener_);
    if (watcher == nullptr) {
        listener_ = watcher = new QFileSystemWatcher(this);
        connect(watcher, &QFileSystemWatcher::directoryChanged, this, &Hotplug::changed);
    }
    if (!watcher->directories().contains(folder))
        watcher->addPath(folder);
}

} // namespace brick
