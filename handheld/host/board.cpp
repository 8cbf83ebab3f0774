#include "handheld/host/board.h"

#include "core/engine/crc32.h"
#include "handheld/host/wiring_text.h"
#include "handheld/storage/flash.h"

namespace brick::handheld {

link::Extent extentOf(const QByteArray& bytes) {
    return {quint32(bytes.size()), crc32(asSpan(bytes))};
}

std::optional<BoardStatus> BoardStatus::in(QByteArray answer) {
    const auto status = take<link::Status>(answer);
    return status ? std::optional(BoardStatus{*status, take<link::Readings>(answer)}) : std::nullopt;
}

template <typename Message>
Message Board::expect(std::optional<Message> message) const {
    if (!message)
        fail(problem(tr("the board's answer makes no sense. Flash the firmware first.")));
    return *message;
}

Task<> Board::connectTo(Port port) {
    orFail(co_await tryConnectTo(port));
}

Task<Result<>> Board::tryConnectTo(Port port) {
    isGreeted_ = false;
    if (std::exchange(port_, port) != port)
        info_ = {};
    orFail(link_.open(port.path));
    try {
        co_await greet();
    } catch (const Failure& failure) {
        link_.close();
        co_return failure.problem;
    }
    co_return Result<>();
}

Task<> Board::greet() {
    QByteArray answer = co_await link_.ask(link::Hello());
    // Of a greeting, only the first byte is the same in every version.
    if (const int version = answer.isEmpty() ? 0 : quint8(answer.front()); version != link::kVersion) {
        const QString cause =
            version > link::kVersion
                ? tr("the board speaks version %1 of the link, and this program version %2. "
                     "Update Brickphone, or flash its firmware.")
                : tr("the board speaks version %1 of the link, and this program version %2. "
                     "Flash the firmware to update it.");
        fail(problem(cause.arg(version).arg(link::kVersion)));
    }
    const link::Greeting greeting = expect(take<link::Greeting>(answer));
    const QString names = QString::fromUtf8(answer.constData(), answer.size());
    BoardInfo info{names.section(u'\0', 0, 0), names.section(u'\0', 1, 1), names.section(u'\0', 2),
                   greeting.firmwareChecksum, greeting.packState};
    std::optional<QByteArray> description = co_await link_.askIfKnown(link::Describe());
    if (description)
        info.details = expect(take<link::Details>(*description));
    // Old firmware was built for one of the presets.
    info.wiring =
        description ? Wiring::fromStored(asSpan(*description)) : Wiring::preset(info.board.toStdString());
    info_ = info;
    isGreeted_ = true;
    emit greeted();
}

Task<link::Extent> Board::measure(link::Region region) {
    QByteArray answer = co_await link_.ask(link::Measure{region});
    const link::Extent extent = expect(take<link::Extent>(answer));
    co_return expect(extent.size <= storage::Flash::kSize ? std::optional(extent) : std::nullopt);
}

Task<std::optional<DroppedScores>> Board::droppedScores() {
    const std::optional<QByteArray> answer = co_await link_.askIfKnown(link::ListDropped());
    if (!answer)
        co_return std::nullopt;
    DroppedScores dropped;
    ByteReader reader(asSpan(*answer));
    reader(dropped.count);
    while (reader.rest().size() >= sizeof(quint32))
        reader(dropped.tables.emplace_back());
    co_return dropped;
}

Task<QByteArray> Board::download(link::Region region, QString stage) {
    // A game in play may move the records while they are being read.
    constexpr int kAttempts = 3;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        const link::Extent extent = co_await measure(region);
        QByteArray bytes;
        while (bytes.size() < extent.size) {
            emit progressed(stage, int(bytes.size()), int(extent.size));
            const QByteArray chunk = co_await link_.ask(link::Read{region, quint32(bytes.size())});
            if (chunk.isEmpty())
                break;
            bytes += chunk;
        }
        bytes.truncate(extent.size);
        if (extentOf(bytes) == extent)
            co_return bytes;
    }
    fail(problem(tr("what was read does not match the board's checksum. Try again.")));
}

Task<> Board::upload(link::Region region, QByteArray bytes, QString stage, StateNotes notes) {
    co_await send(region, bytes, stage);
    co_await commit(link_.ask(link::Commit()), notes);
}

Task<> Board::uploadBoth(QByteArray pack, QByteArray records, QString stage, StateNotes notes) {
    co_await send(link::Region::Pack, pack, stage);
    co_await link_.ask(link::HoldPack());
    co_await send(link::Region::Records, records, stage);
    co_await commit(link_.ask(link::CommitBoth()), notes);
}

Task<> Board::send(link::Region region, QByteArray bytes, QString stage) {
    const int size = int(bytes.size());
    emit progressed(stage, 0, size);
    co_await link_.ask(link::Begin{region, extentOf(bytes)});
    for (int offset = 0; offset < size; offset += link::kChunkSize) {
        const int length = std::min<int>(link::kChunkSize, size - offset);
        co_await link_.ask(link::Write{quint32(offset)}, QByteArrayView(bytes).sliced(offset, length));
        emit progressed(stage, offset + length, size);
    }
}

Task<> Board::commit(Task<QByteArray> request, StateNotes notes) {
    const QString before = std::exchange(stateNote_, notes.unconfirmed);
    try {
        co_await request;
    } catch (const Failure&) {
        // With the link still open, the board has answered that it refuses.
        if (link_.isOpen())
            stateNote_ = before;
        throw;
    }
    stateNote_ = notes.committed;
    co_await greet();
}

Task<> Board::setWiring(Wiring wiring) {
    if (!wiring.isValid())
        fail({problemsWith(wiring).join(u'\n')});
    const StateNotes notes{tr("The board has either the new wiring or the old."),
                           tr("The board has stored the new wiring.")};
    const QByteArray stored = toByteArray(wiring.stored());
    co_await commit(link_.ask(link::SetWiring(), stored), notes);
}

Task<> Board::changeSettings(link::Settings settings) {
    co_await link_.ask(settings);
}

Task<> Board::switchOff() {
    co_await link_.ask(link::SwitchOff());
}

Task<BoardStatus> Board::status() {
    const QByteArray answer = co_await link_.ask(link::Poll());
    co_return expect(BoardStatus::in(answer));
}

Task<> Board::tap(Key key) {
    link::Press press;
    press.down.set(key, true);
    co_await link_.ask(press);
    co_await link_.ask(link::Press());
}

Task<Canvas> Board::screenshot() {
    const QByteArray answer = co_await link_.ask(link::Screenshot());
    co_return expect(link::canvasIn(asSpan(answer)));
}

} // namespace brick::handheld
