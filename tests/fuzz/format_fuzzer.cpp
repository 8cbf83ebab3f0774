// Reads the format that the program is named for, then fits and exports whatever comes of it.

#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "tests/fuzz/fuzzer.h"

#include <QFileInfo>

namespace {

/// Null for "any".
const brick::editor::formats::Format* fuzzedFormat = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    fuzzedFormat =
        brick::editor::formats::formatWithKey(QFileInfo(QString::fromLocal8Bit(**argv)).fileName());
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace brick;
    using namespace editor::formats;
    const QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    const Result<ParsedFile> parsed =
        fuzzedFormat != nullptr ? parseAs(*fuzzedFormat, bytes) : parseBytes(bytes);
    if (!parsed) {
        test::require(!parsed.problem().cause.isEmpty(), "a refusal has a cause");
        return 0;
    }
    // The size stands in for the user's choices.
    const QList<SpriteRole> roles = spriteRoles(false) + spriteRoles(true);
    Choices choices{.invert = size % 2 == 0, .role = roles[qsizetype(size) % roles.size()]};
    if (std::holds_alternative<Drawing>(parsed->content))
        choices.kind = std::array{AssetKind::Sprite, AssetKind::Sprite, AssetKind::Maze}[size % 3];
    const Result<Fitted> fitted = fit(*parsed, {}, choices);
    // Most pictures are not of letters.
    if (std::holds_alternative<Pack>(parsed->content) ||
        (!fitted && spriteRoles(true).contains(choices.role)))
        return 0;
    test::require(bool(fitted), "whatever is read fits an empty pack");

    const AssetId asset = fitted->added.first();
    // Spelling hours of rests in RTTTL would take most of the time.
    if (asset.kind == AssetKind::Tune && fitted->pack.tunes.last().content.tune().length() > Millis(10'000))
        return 0;
    const Format& format = *formatsFor(asset.kind).first();
    if (const Result<Exported> exported = exportAsset(fitted->pack, asset, format);
        exported && exported->bytes.size() < 20'000)
        test::require(bool(parseAs(format, exported->bytes)), "whatever is written can be read");
    return 0;
}
