#include "editor/files/recovery.h"

#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/background_job.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QUuid>

namespace brick::editor {
namespace {

constexpr QLatin1String kCopySuffix(".brick");
constexpr QLatin1String kOriginSuffix(".origin");
constexpr QLatin1String kBaseSuffix(".base");

/// Null if a living program has it. The age of a lock says nothing, since a designer may work all day.
std::shared_ptr<QLockFile> claimOn(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path + u".lock"_s);
    lock->setStaleLockTime(0);
    return lock->tryLock() ? lock : nullptr;
}

void removeCopy(const QString& path) {
    for (const QLatin1String suffix : {kCopySuffix, kOriginSuffix, kBaseSuffix})
        QFile::remove(path + suffix);
}

} // namespace

Recovery::Recovery(Document& document, QString folder) : document_(document), folder_(std::move(folder)) {
    delay_.setSingleShot(true);
    delay_.setInterval(kDelay);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, this, &Recovery::schedule);
    connect(&document, &Document::fileChanged, this, &Recovery::schedule);
}

Recovery::~Recovery() {
    saveNow();
}

void Recovery::saveNow() {
    lastTask_.waitForFinished();
    // A disk that was full may have room by now.
    if (delay_.isActive() || (hasFailed_ && !path_.isEmpty()))
        write();
    delay_.stop();
    lastTask_.waitForFinished();
}

QList<Recovery::Orphan> Recovery::orphans() const {
    constexpr qint64 kLongestPath = 1 << 16;
    QList<Orphan> found;
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({u"*"_s + kCopySuffix}, QDir::Files, QDir::Time)) {
        const QString path = file.dir().filePath(file.completeBaseName());
        if (auto claim = claimOn(path)) {
            const auto contentOf = [&](QLatin1String suffix) {
                return readFile(path + suffix, kLongestPath).valueOr({});
            };
            found.append({path, QString::fromUtf8(contentOf(kOriginSuffix)), contentOf(kBaseSuffix),
                          file.lastModified(), std::move(claim)});
        }
    }
    return found;
}

Result<> Recovery::recover(const Orphan& orphan) {
    auto read = readPackFile(orphan.path + kCopySuffix);
    if (!read)
        return read.problem();
    // Saving over a damaged original must still ask first.
    if (!orphan.origin.isEmpty())
        if (const auto original = readPackFile(orphan.origin))
            read->damage += original->damage;
    read->contentHash = orphan.baseHash;
    if (auto opened = document_.openUnsaved(*read, orphan.origin); !opened)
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
        enqueue([path = std::exchange(path_, {}), claim = std::move(claim_)]() mutable {
            removeCopy(path);
            claim.reset();
        });
}

void Recovery::schedule() {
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
    enqueue([this, path = path_, pack = document_.pack(), origin = document_.path(),
             base = document_.baseHash()] {
        // The copy comes last, so that none is ever found without the other two.
        Result<> written = writeFile(path + kOriginSuffix, origin.toUtf8());
        if (written)
            written = writeFile(path + kBaseSuffix, base);
        if (written)
            written = writeFile(path + kCopySuffix, writePack(pack));
        const bool hadFailed = std::exchange(hasFailed_, !written);
        if (!written && !hadFailed)
            QMetaObject::invokeMethod(this, [this, written] {
                emit notice(
                    tr("No recovery copy can be kept, so save often. %1").arg(written.problem().toString()));
            });
    });
}

void Recovery::enqueue(std::function<void()> task) {
    lastTask_ = QtConcurrent::run(backgroundPool(), [previous = lastTask_, task = std::move(task)] {
        QFuture<void>(previous).waitForFinished();
        task();
    });
}

} // namespace brick::editor
