// The files of settings and scores, and the phone's records within them.

#include "core/engine/machine.h"
#include "core/pack/builtin.h"
#include "core/shell/shell.h"
#include "emulator/preferences.h"
#include "support/bytes.h"
#include "support/file_store.h"
#include "support/literals.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/fuzz/one_record.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace {

using namespace brick;

void readAsFiles(const QByteArray& bytes) {
    const QTemporaryDir folder;
    for (const QString& name : {u"scores.json"_s, u"window.json"_s}) {
        QFile file(folder.filePath(name));
        test::require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "there is room");
    }
    FileStore(folder.path()).read({Store::Kind::Scores});
    emulator::Preferences first;
    first.load(folder.filePath(u"window.json"_s));
    emulator::Preferences second;
    second.load(folder.filePath(u"window.json"_s));
    test::require(first.options() == second.options(), "the undamaged settings of a damaged file are kept");
}

void playWith(std::span<const std::uint8_t> record) {
    static const PackView builtin = openBuiltinPack();
    for (const snake::Page page : {snake::Page::MainMenu, snake::Page::TopScores}) {
        test::OneRecordPlatform platform;
        platform.record = record;
        Shell shell(platform, builtin, page);
        Machine machine(shell, platform);
        for (const Key key : {Key::Navi, Key::Two, Key::Four}) {
            machine.present();
            machine.setKey(key, true);
            machine.setKey(key, false);
            machine.advanceExactly(Millis(700));
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes = toByteArray({data, size});
    readAsFiles(bytes);
    // No mutation would get past a record's checksum, so the digits that follow one are also used without it.
    static const QRegularExpression record(uR"(\w:(\w+))"_s);
    playWith(asSpan(QByteArray::fromHex(record.match(QString::fromLatin1(bytes)).captured(1).toLatin1())));
    return 0;
}
