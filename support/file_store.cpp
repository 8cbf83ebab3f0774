#include "support/file_store.h"

#include "core/engine/crc32.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/record_merge.h"

#include <QAbstractEventDispatcher>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <mutex>

namespace brick {
namespace {

/// Version 2 has tagged records, and an App's id before the number. Those of version 1 are read as they are.
constexpr int kStoreVersion = 2;
constexpr qint64 kLargestStoreFile = 16 << 20;

QString keyOf(Store::RecordId id) {
    return id.app == 0 ? QString::asprintf("%08x", id.number)
                       : QString::asprintf("%02x%08x", id.app, id.number);
}

/// "CRC:BYTES", so that a flipped digit is noticed.
QString recordText(std::span<const std::uint8_t> bytes) {
    return QString::asprintf("%08x:", crc32(bytes)) + QString::fromLatin1(toByteArray(bytes).toHex());
}

QByteArray storeFileOf(const MemoryStore::Records& records) {
    QJsonObject members;
    for (const auto& [id, bytes] : records)
        if (!bytes.empty())
            members.insert(keyOf(id), recordText(bytes));
    return QJsonDocument(QJsonObject{{u"version"_s, kStoreVersion}, {u"records"_s, members}}).toJson();
}

struct StoreFile {
    MemoryStore::Records records;
    bool isDamaged = false;
    bool isNewer = false;
};

/// Each record proves itself by its checksum, so they are picked out of the text whatever is wrong around
/// them.
StoreFile parseStoreFile(const QByteArray& bytes, Store::Kind kind) {
    static const QRegularExpression recordPattern(
        uR"re("([0-9a-f]{8,10})"\s*:\s*"([0-9a-f]{8}:([0-9a-f]+)))re"_s);
    static const QRegularExpression versionPattern(uR"("version"\s*:\s*(\d+))"_s);
    const QString text = decodeText(bytes).valueOr(QString::fromLatin1(bytes));
    if (versionPattern.match(text).captured(1).toDouble() > kStoreVersion)
        return {.isNewer = true};

    StoreFile file;
    for (const QRegularExpressionMatch& match : recordPattern.globalMatch(text)) {
        const quint64 key = match.captured(1).toULongLong(nullptr, 16);
        const QByteArray record = QByteArray::fromHex(match.captured(3).toLatin1());
        if (match.captured(2) == recordText(asSpan(record)))
            file.records[{kind, std::uint32_t(key), std::uint8_t(key >> 32)}].assign(record.begin(),
                                                                                     record.end());
    }
    const QJsonValue members = QJsonDocument::fromJson(text.toUtf8())[u"records"];
    file.isDamaged = !members.isObject() || members.toObject().size() != std::ssize(file.records);
    return file;
}

} // namespace

Result<QString> keepDamagedCopy(const QString& path, const QByteArray& bytes) {
    QString copy = path + u".damaged"_s;
    for (int number = 2; QFile::exists(copy) && readFile(copy, bytes.size()).valueOr("?") != bytes; ++number)
        copy = path + u".damaged-"_s + QString::number(number);
    const Result<> written = writeFile(copy, bytes);
    return written ? Result<QString>(copy) : written.problem();
}

FileStore::FileStore(QString folder, QObject* parent) : QObject(parent), folder_(std::move(folder)) {
    retryTimer_.setSingleShot(true);
    retryTimer_.setInterval(std::chrono::seconds(2));
    retryTimer_.callOnTimeout(this, [this] { (void)flush(); });
}

FileStore::~FileStore() {
    disconnect();
    (void)flush();
}

QString FileStore::pathOf(Kind kind) const {
    switch (kind) {
    case Kind::Settings:
        return folder_ + u"/phone-settings.json"_s;
    case Kind::SavedGame:
        return folder_ + u"/paused-game.json"_s;
    case Kind::Progress:
        return folder_ + u"/progress.json"_s;
    case Kind::Scores:
        return folder_ + u"/scores.json"_s;
    }
    return folder_ + u"/records-%1.json"_s.arg(int(kind));
}

FileStore::File& FileStore::refresh(Kind kind) {
    File& file = files_[kind];
    if (std::exchange(file.isFresh, lockDepth_ > 0))
        return file;
    const QString path = pathOf(kind);
    if (!QFile::exists(path))
        return file = {.unwritten = file.unwritten, .bases = file.bases, .isFresh = file.isFresh};
    const auto bytes = readFile(path, kLargestStoreFile);
    if (bytes && *bytes == file.bytes)
        return file;

    StoreFile parsed = bytes ? parseStoreFile(*bytes, kind) : StoreFile();
    file.bytes = bytes ? std::optional(*bytes) : std::nullopt;
    file.records = std::move(parsed.records);
    file.isDamaged = parsed.isDamaged;
    file.problem.reset();
    if (!bytes || parsed.isNewer) {
        file.problem = bytes ? Problem{.cause = tr("it was written by a newer Brickphone"), .file = path}
                             : bytes.problem();
        report(tr("%1 could not be read: %2. It is left as it is.").arg(path, file.problem->cause));
    }
    return file;
}

Result<> FileStore::save(Kind kind) {
    const std::lock_guard guard(*this);
    File& file = refresh(kind);
    const QString path = pathOf(kind);
    if (file.problem)
        return *file.problem;
    if (lock_->hasTimedOut())
        return Problem{.cause = tr("another Brickphone does not let go of it"), .file = path};
    if (file.isDamaged) {
        const auto copy = keepDamagedCopy(path, *file.bytes);
        if (!copy)
            return copy.problem();
        report(tr("%1 was damaged. What could be read is still in use, and the whole file is kept as %2.")
                   .arg(path, *copy));
    }
    Records records = file.records;
    for (const auto& [id, ours] : file.unwritten)
        if (!file.bases.contains(id))
            records[id] = ours;
    for (const auto& [id, base] : file.bases)
        mergeRecord(records, id, base, file.unwritten[id]);
    const QByteArray bytes = storeFileOf(records);
    auto written = writeFileAndFolders(path, bytes);
    if (written)
        file = {.bytes = bytes, .records = records, .isFresh = true};
    return written;
}

std::span<const std::uint8_t> FileStore::read(RecordId id) {
    const File& file = refresh(id.kind);
    if (file.isDamaged && !reported_.contains(pathOf(id.kind))) {
        reported_ += pathOf(id.kind);
        if (const auto mended = save(id.kind); !mended)
            report(tr("%1 is damaged. What could be read is still in use.").arg(pathOf(id.kind)));
    }
    for (const Records* records : {&file.unwritten, &file.records})
        if (const auto found = records->find(id); found != records->end())
            return found->second;
    return {};
}

void FileStore::write(RecordId id, std::span<const std::uint8_t> bytes) {
    File& file = files_[id.kind];
    file.unwritten[id].assign(bytes.begin(), bytes.end());
    (void)flush();
    if (file.unwritten.contains(id))
        file.bases.try_emplace(id, file.records[id]);
}

Result<> FileStore::flush() {
    Result<> result;
    for (const auto& [kind, file] : files_) {
        const Result<> saved = file.unwritten.empty() ? Result<>() : save(kind);
        if (saved)
            continue;
        report(tr("Scores and settings cannot be saved in %1: %2. Brickphone keeps trying until it closes.")
                   .arg(folder_, saved.problem().cause));
        if (kind != Kind::Settings)
            result = saved;
        if (QAbstractEventDispatcher::instance() != nullptr)
            retryTimer_.start();
    }
    return result;
}

std::optional<Problem> FileStore::unreadable() const {
    for (const auto& [kind, file] : files_)
        if (file.problem)
            return file.problem;
    return std::nullopt;
}

void FileStore::lock() {
    if (lockDepth_++ > 0)
        return;
    QDir().mkpath(folder_);
    lock_.emplace(folder_ + u"/records"_s);
}

void FileStore::unlock() {
    if (--lockDepth_ > 0)
        return;
    lock_.reset();
    for (auto& [kind, file] : files_)
        file.isFresh = false;
}

void FileStore::report(const QString& message) {
    if (reported_.contains(message))
        return;
    reported_ += message;
    emit notice(message);
}

} // namespace brick
