#include "editor/files/recovery.h"

#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QUuid>

namespace brick::editor {
namespace {

QString copyAt(const QString& path) {
    return path + u".brick"_s;
}

QString originAt(const QString& path) {
    return path + u".origin"_s;
}

/// Null if a living program has it. The age of a lock says nothing, since a designer may work all day.
std::shared_ptr<QLockFile> claimOn(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path + u".lock"_s);
    lock->setStaleLockTime(0);
    return lock->tryLock() ? lock : nullptr;
}

void removeCopy(const QString& path) {
    QFile::remove(copyAt(path));
    QFile::remove(originAt(path));
}

} // namespace

Recovery::Recovery(Document& document, QString folder) : document_(document), folder_(std::move(folder)) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(kDelay);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, this, &Recovery::follow);
    connect(&document, &Document::fileChanged, this, &Recovery::follow);
}

Recovery::~Recovery() {
    saveNow();
}

void Recovery::saveNow() {
    if (delay_.isActive())
        write();
    delay_.stop();
    writer_.waitForDone();
}

QList<Recovery::Orphan> Recovery::orphans() const {
    constexpr qint64 kLongestPath = 1 << 16;
    QList<Orphan> found;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({copyAt(u"*"_s)}, QDir::Files, QDir::Time)) {
        const QString path = file.dir().filePath(file.completeBaseName());
        if (auto claim = claimOn(path)) {
            const auto origin = readFile(originAt(path), kLongestPath);
            found.append({path, origin ? QString::fromUtf8(*origin) : QString(), file.lastModified(),
                          std::move(claim)});
        }
    }
    return found;
}

Result<> Recovery::recover(const Orphan& orphan) {
    auto read = readPackFile(copyAt(orphan.path));
    if (!read)
        return read.problem();
    // Saving over a damaged original must still ask first.
    if (!orphan.origin.isEmpty())
        if (const auto original = readPackFile(orphan.origin))
            read->damage += original->damage;
    if (auto opened = document_.openUnsaved(read->pack, orphan.origin, read->damage); !opened)
        return opened;
    // Its files become ours, so the work is never without a copy.
    abandon();
    path_ = orphan.path;
    claim_ = orphan.claim;
    return {};
}

void Recovery::discard(const Orphan& orphan) {
    removeCopy(orphan.path);
}

void Recovery::abandon() {
    delay_.stop();
    if (!path_.isEmpty())
        writer_.start([path = std::exchange(path_, {}), claim = std::move(claim_)] { removeCopy(path); });
}

void Recovery::follow() {
    // The timer is not restarted, or steady drawing would put the copy off for ever.
    if (!document_.isModified())
        abandon();
    else if (!delay_.isActive())
        delay_.start();
}

void Recovery::write() {
    if (path_.isEmpty())
        path_ = QDir(folder_).filePath(QUuid::createUuid().toString(QUuid::Id128));
    if (!claim_ && QDir().mkpath(folder_))
        claim_ = claimOn(path_);
    writer_.start([this, path = path_, pack = document_.pack(), origin = document_.path()] {
        Result<> written = writeFile(originAt(path), origin.toUtf8());
        if (written)
            written = writeFile(copyAt(path), writePack(pack));
        if (!std::exchange(hasFailed_, !written) && !written)
            QMetaObject::invokeMethod(this, [this, written] { emit failed(written.problem()); });
    });
}

} // namespace brick::editor
