// make-uf2 OUTPUT VERSION BOARD LOADER.bin APPLICATION.bin: the last step of the firmware's build.

#include "core/pack/builtin.h"
#include "handheld/host/firmware_file.h"
#include "handheld/storage/flash.h"
#include "support/bytes.h"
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
    const auto application = readFile(arguments[4], storage::map::kApplication.size);
    if (!loader || !application)
        return loader ? application.problem() : loader.problem();
    const auto wiring = handheld::presetNamed(arguments[2]);
    if (!wiring)
        return wiring.problem();
    const QByteArray uf2 =
        handheld::assembleFirmware(arguments[1], *wiring, *loader, *application, toByteArray(builtinImage()));
    if (const auto firmware = handheld::readFirmware(uf2); !firmware)
        return Problem{
            u"the application is linked for the wrong address, or is over 256 KB with the built-in pack: "_s +
            firmware.problem().cause};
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
