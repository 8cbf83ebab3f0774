#include "emulator/preferences.h"

#include "emulator/preferences_json.h"
#include "support/file_lock.h"
#include "support/file_store.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/literals.h"

#include <QDir>

namespace brick::emulator {
namespace {

/// A slider that is being dragged should not wait for the disk.
constexpr int kSaveDelayMs = 200;
constexpr int kLongestRetryDelayMs = 60'000;
constexpr qint64 kLargestSettingsFile = 1 << 20;

} // namespace

QStringList viewNames() {
    return {u"phone"_s, u"closeup"_s, u"screen"_s};
}

QStringList coverNames() {
    return {u"slate"_s, u"graphite"_s, u"red"_s, u"forest"_s, u"yellow"_s, u"ice"_s};
}

QStringList viewTitles() {
    return {Preferences::tr("&Whole phone"), Preferences::tr("&Close-up"), Preferences::tr("&Screen only")};
}

QStringList coverTitles() {
    return {Preferences::tr("Slate blue"), Preferences::tr("Graphite"), Preferences::tr("Red"),
            Preferences::tr("Forest"),     Preferences::tr("Yellow"),   Preferences::tr("Ice blue")};
}

QStringList lcdPainterNames() {
    return {u"auto"_s, u"shader"_s, u"raster"_s};
}

Preferences::Preferences(QObject* parent) : QObject(parent) {
    connect(&saveTimer_, &QTimer::timeout, this, &Preferences::save);
}

Preferences::~Preferences() {
    saveIfChanged();
}

void Preferences::saveIfChanged() {
    if (saveTimer_.isActive())
        save();
}

QString Preferences::usualPath() {
    return configFolder() + u"/window.json"_s;
}

void Preferences::load(const QString& path) {
    path_ = path;
    if (!QFileInfo::exists(path))
        return;
    {
        const FileLock lock(path);
        const Result<Options> stored = read();
        if (stored)
            options_ = saved_ = *stored;
        else
            reportFailure(stored.problem());
    }
    if (wasDamaged_)
        save();
    emit changed();
}

void Preferences::change(const std::function<void(Options&)>& edit) {
    Options next = options_;
    edit(next);
    if (next == options_)
        return;
    options_ = next;
    emit changed();
    if (!path_.isEmpty())
        saveTimer_.start(kSaveDelayMs);
}

void Preferences::save() {
    if (const Result<> written = write(); !written) {
        saveTimer_.start(std::clamp(2 * saveTimer_.interval(), kSaveDelayMs, kLongestRetryDelayMs));
        reportFailure(written.problem());
        return;
    }
    saveTimer_.stop();
    saved_ = options_;
    hasReportedFailure_ = false;
}

void Preferences::reportFailure(const Problem& problem) {
    if (!std::exchange(hasReportedFailure_, true))
        emit notice(tr("The window's settings cannot be saved. %1").arg(problem.toString()));
}

void Preferences::setSection(const QString& name, const QJsonValue& value) {
    change([&](Options& options) { options.sections[name] = value; });
}

Result<Options> Preferences::read() {
    if (!QFileInfo::exists(path_))
        return saved_;
    const Result<QByteArray> bytes = readFile(path_, kLargestSettingsFile);
    if (!bytes)
        return bytes.problem();
    const ParsedOptions parsed = parseOptions(*bytes, saved_);
    if (parsed.isFromNewerVersion)
        return Problem{.cause = tr("the file is from a newer version of Brickphone"), .file = path_};
    if (!parsed.damage.isEmpty()) {
        const Result<QString> copy = keepDamagedCopy(path_, *bytes);
        if (!copy)
            return copy.problem();
        if (!std::exchange(wasDamaged_, true))
            emit notice(tr("%1 was damaged: %2. What could be read is still in use, and the whole file is "
                           "kept as %3.")
                            .arg(path_, parsed.damage, *copy));
    }
    return parsed.options;
}

Result<> Preferences::write() {
    // The lock needs the folder.
    QDir().mkpath(QFileInfo(path_).path());
    const FileLock lock(path_);
    if (lock.hasTimedOut())
        return Problem{.cause = tr("another copy of Brickphone is using the file"), .file = path_};
    const Result<Options> stored = read();
    if (!stored)
        return stored.problem();
    return writeFileAndFolders(path_, formatOptions(mergeOptions(*stored, saved_, options_)));
}

} // namespace brick::emulator
