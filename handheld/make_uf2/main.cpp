// make-uf2 OUTPUT VERSION BOARD LOADER.bin APPLICATION.bin: the last step of the firmware's build.

#include "handheld/host/firmware_file.h"
#include "handheld/storage/stored_wiring.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>

#include <cstdio>

namespace {

using namespace brick;

Result<> makeUf2(const QStringList& arguments) {
    if (arguments.size() != 5)
        return Problem{u"usage: make-uf2 OUTPUT VERSION BOARD LOADER.bin APPLICATION.bin"_s};
    const auto loader = readFile(arguments[3], storage::map::kLoader.size);
    const auto application = readFile(arguments[4], storage::map::kApplication.size - storage::Trailer::kSize);
    if (!loader || !application)
        return loader ? application.problem() : loader.problem();
    const auto wiring = handheld::presetNamed(arguments[2]);
    if (!wiring)
        return wiring.problem();
    const QByteArray uf2 = handheld::assembleFirmware(arguments[1], *wiring, *loader, *application);
    // This catches a program that was linked for the wrong address.
    if (const auto firmware = handheld::readFirmware(uf2); !firmware)
        return firmware.problem();
    return writeFile(arguments[0], uf2);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Result<> result = makeUf2(QCoreApplication::arguments().mid(1));
    if (!result)
        std::fprintf(stderr, "%s\n", qUtf8Printable(result.problem().toString()));
    return result ? 0 : 1;
}
