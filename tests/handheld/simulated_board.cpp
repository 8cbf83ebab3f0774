#include "tests/handheld/simulated_board.h"

#include "core/pack/builtin.h"
#include "pack/compiler.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/support/paths.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTest>

namespace brick::test {
namespace {

constexpr int kTimeoutMs = 60'000;

} // namespace

bool eventually(const std::function<bool()>& isMet) {
    return QTest::qWaitFor(isMet, kTimeoutMs);
}

QByteArray packNamed(const QString& name) {
    Pack pack = decompile(openBuiltinPack());
    pack.name = name;
    pack.mazes.swapItemsAt(0, 1);
    return writePack(pack);
}

SimulatedBoard::SimulatedBoard(const QStringList& options) : options_(options) {
    process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    launch();
}

SimulatedBoard::~SimulatedBoard() {
    process_.closeWriteChannel();
    process_.waitForFinished();
    // The simulator's helper removes it too, and QTemporaryDir would complain of losing that race.
    QFile::remove(port());
}

void SimulatedBoard::launch() {
    process_.start(sourcePath(u"scripts/simulate-handheld"_s),
                   QStringList{u"--control"_s, u"--build"_s, buildPath({}), u"--port"_s, port(), u"--flash"_s,
                               pathOf(u"flash"_s)} +
                       options_);
    awaitStart();
}

void SimulatedBoard::awaitStart() {
    const auto hasStarted = [this] {
        const QJsonObject seen = command(u"look"_s);
        return seen[u"port"].toBool() || seen[u"state"] == u"drive"_s;
    };
    if (!eventually(hasStarted))
        qFatal("The simulated board did not start");
}

QJsonObject SimulatedBoard::command(const QString& line) {
    process_.write(line.toUtf8() + '\n');
    while (!process_.canReadLine())
        if (!process_.waitForReadyRead(kTimeoutMs))
            qFatal("The simulator did not answer \"%s\"", qUtf8Printable(line));
    QJsonObject answer = QJsonDocument::fromJson(process_.readLine()).object();
    if (answer.contains(u"error"))
        qFatal("%s: %s", qUtf8Printable(line), qUtf8Printable(answer[u"error"].toString()));
    return answer;
}

Canvas SimulatedBoard::panel() {
    return link::canvasIn(asSpan(QByteArray::fromHex(look(u"panel"_s).toString().toLatin1())))
        .value_or(Canvas());
}

void SimulatedBoard::setKey(Key key, bool isDown) {
    command((isDown ? u"down "_s : u"up "_s) + toQString(nameOf(key)));
    command(u"skip 25"_s);
}

void SimulatedBoard::tap(Key key) {
    setKey(key, true);
    setKey(key, false);
}

QByteArray SimulatedBoard::flash() const {
    return *readFile(pathOf(u"flash"_s), 4 << 20);
}

void SimulatedBoard::setFlash(const QByteArray& flash) {
    command(u"off"_s);
    QFile file(pathOf(u"flash"_s));
    if (!file.open(QIODevice::ReadWrite) || file.write(flash) != flash.size() || !file.flush())
        qFatal("The flash could not be written");
}

void SimulatedBoard::powerCycle(const QByteArray& flash) {
    setFlash(flash);
    command(u"on"_s);
    awaitStart();
}

void SimulatedBoard::killAndRestart() {
    process_.kill();
    process_.waitForFinished();
    launch();
}

void SimulatedBoard::connect(handheld::Board& board) const {
    done(board.connectTo({port()}));
}

} // namespace brick::test
