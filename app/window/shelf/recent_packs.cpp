#include "app/window/shelf/recent_packs.h"

#include "editor/document/pack_templates.h"

#include <QJsonArray>

namespace brick::app {
namespace {

constexpr qsizetype kRecentFiles = 8;
constexpr QLatin1String kRecentSection("recent_packs");
constexpr QLatin1String kLastSection("last_pack");

} // namespace

QStringList RecentPacks::files() const {
    QStringList paths = preferences_.section(kRecentSection).toVariant().toStringList();
    paths.removeAll(QString());
    return paths.mid(0, kRecentFiles);
}

QString RecentPacks::last() const {
    return preferences_.section(kLastSection).toString();
}

void RecentPacks::use(const QString& source) {
    preferences_.setSection(kLastSection, source);
    if (source.isEmpty() || editor::isExample(source))
        return;
    QStringList paths = files();
    paths.removeAll(source);
    paths.prepend(source);
    preferences_.setSection(kRecentSection, QJsonArray::fromStringList(paths.mid(0, kRecentFiles)));
}

void RecentPacks::remove(const QString& path) {
    QStringList paths = files();
    paths.removeAll(path);
    preferences_.setSection(kRecentSection, QJsonArray::fromStringList(paths));
}

} // namespace brick::app
