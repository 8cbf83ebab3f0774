#include "support/file_store.h"

#include "core/engine/crc32.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace brick {
namespace {

constexpr int kStoreVersion = 1;
constexpr qint64 kLargestStoreFile = 16 << 20;

QString hexOf(std::uint32_t number) {
    return QString::asprintf("%08x", number);
}

/// "CRC:BYTES", so that a flipped digit is noticed.
QString recordText(std::span<const std::uint8_t> bytes) {
    return hexOf(crc32(bytes)) + u':' + QString::fromLatin1(toByteArray(bytes).toHex());
}

QByteArray storeFileOf(const MemoryStore::Records& records) {
    QJsonObject members;
    for (const auto& [id, bytes] : records)
        members.insert(hexOf(id.number), recordText(bytes));
    return QJsonDocument(QJsonObject{{u"version"_s, kStoreVersion}, {u"records"_s, members}}).toJson();
}

/// Adds what is sound to `records`.
Result<> parseStoreFile(const QByteArray& file, Store::Kind kind, MemoryStore::Records& records) {
    const QJsonObject top = QJsonDocument::fromJson(decodeText(file).valueOr({}).toUtf8()).object();
    if (top[u"version"].toInt() > kStoreVersion)
        return Problem{FileStore::tr("it was written by a newer Brickphone")};
    bool isSound = top[u"version"] == kStoreVersion && top[u"records"].isObject();
    const QJsonObject members = top[u"records"].toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QString text = member.value().toString();
        const QByteArray bytes = QByteArray::fromHex(text.section(u':', 1).toLatin1());
        const std::uint32_t number = member.key().toUInt(nullptr, 16);
        if (text == recordText(asSpan(bytes)) && member.key() == hexOf(number))
            records[{kind, number}].assign(bytes.begin(), bytes.end());
        else
            isSound = false;
    }
    if (!isSound)
        return Problem{FileStore::tr("it is damaged")};
    return {};
}

} // namespace

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/brickphone"_s;
}

QString keepAside(const Problem& problem) {
    QString aside = problem.file + u".damaged"_s;
    for (int number = 2; QFile::exists(aside); ++number)
        aside = problem.file + u".damaged-"_s + QString::number(number);
    if (!QDir().rename(problem.file, aside))
        return FileStore::tr("%1 could not be read: %2.").arg(problem.file, problem.cause);
    return FileStore::tr("%1 could not be read: %2. It is kept as %3.")
        .arg(problem.file, problem.cause, aside);
}

FileStore::FileStore(QString folder, QObject* parent) : QObject(parent), folder_(std::move(folder)) {}

FileStore::~FileStore() = default;

QString FileStore::pathOf(Kind kind) const {
    const char* name = kind == Kind::Settings ? "phone-settings"
                       : kind == Kind::Scores ? "scores"
                                              : "paused-game";
    return folder_ + u'/' + QLatin1String(name) + u".json"_s;
}

FileStore::Records FileStore::load(Kind kind) {
    Records records;
    const QString path = pathOf(kind);
    if (QFile::exists(path)) {
        const auto file = readFile(path, kLargestStoreFile);
        if (const auto parsed = file ? parseStoreFile(*file, kind, records) : file.problem(); !parsed) {
            report(keepAside(parsed.problem().inFile(path)));
            // The sound records go on in a new file, or failing that in memory.
            if (!records.empty() && (QFile::exists(path) || !writeFile(path, storeFileOf(records))))
                unwritten_.insert(records.begin(), records.end());
        }
    }
    for (const auto& [id, bytes] : unwritten_)
        if (id.kind == kind)
            records[id] = bytes;
    return records;
}

std::span<const std::uint8_t> FileStore::read(RecordId id) {
    loaded_ = load(id.kind);
    return loaded_[id];
}

void FileStore::write(RecordId id, std::span<const std::uint8_t> bytes) {
    unwritten_[id].assign(bytes.begin(), bytes.end());
    lock();
    Records records = load(id.kind);
    std::erase_if(records, [](const auto& record) { return record.second.empty(); });
    if (const auto written = writeFileAndFolders(pathOf(id.kind), storeFileOf(records)))
        std::erase_if(unwritten_, [&](const auto& record) { return record.first.kind == id.kind; });
    else
        report(tr("Scores and settings cannot be saved in %1: %2. They will last until Brickphone closes.")
                   .arg(folder_, written.problem().cause));
    unlock();
}

void FileStore::lock() {
    constexpr int kPatienceMs = 3000;
    if (lockDepth_++ > 0)
        return;
    QDir().mkpath(folder_);
    lockFile_ = std::make_unique<QLockFile>(folder_ + u"/lock"_s);
    // Without the lock the write still goes ahead: that risks less than dropping it would.
    lockFile_->tryLock(kPatienceMs);
}

void FileStore::unlock() {
    if (--lockDepth_ == 0)
        lockFile_.reset();
}

void FileStore::report(const QString& message) {
    if (std::exchange(lastNotice_, message) != message)
        emit notice(message);
}

} // namespace brick
