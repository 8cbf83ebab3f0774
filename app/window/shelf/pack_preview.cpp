#include "app/window/shelf/pack_preview.h"

#include "core/engine/machine.h"
#include "core/shell/shell.h"
#include "editor/document/pack_templates.h"
#include "emulator/lcd/lcd_widget.h"
#include "pack/compile_pack.h"
#include "pack/compiler.h"
#include "pack/pack_reader.h"
#include "support/compiled_pack.h"
#include "support/literals.h"
#include "support/memory_store.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <memory>

namespace brick::app {
namespace {

struct PreviewText {
    Q_DECLARE_TR_FUNCTIONS(PackPreview)
};

/// A phone that nobody has used, and that keeps nothing.
struct UnusedPhone final : Platform {
    void show(const Canvas& /*frame*/) override {}
    void play(Tone /*tone*/) override {}
    void setVolume(int /*volume*/) override {}
    void setLight(const Palette& light, int /*contrast*/) override { palette = light; }
    void vibrate(Millis /*length*/) override {}
    Store& store() override { return records; }
    std::uint32_t entropy() override { return 1; }
    Traits traits() const override { return {}; }

    MemoryStore records;
    Palette palette;
};

/// The last picture of `page` within `length`. A title is whole only at its end.
QImage pictureOf(const Pack& pack, snake::Page page, Millis length, int dotWidth) {
    constexpr Millis kStep{50};
    const auto compiled = compilePack(pack);
    if (!compiled)
        return {};
    UnusedPhone phone;
    const auto shell = std::make_unique<Shell>(phone, compiled->view(), page);
    Machine machine(*shell);
    const Activity first = shell->activity();
    Canvas frame;
    Scene scene;
    for (Millis time{}; time <= length && shell->activity() == first; time += kStep) {
        shell->draw(frame = {});
        shell->describe(scene = {});
        machine.advanceExactly(kStep);
    }
    return emulator::renderLcd(frame, phone.palette, dotWidth, scene, {.tallness = 0});
}

QImage firstScreen(const Pack& pack, int dotWidth) {
    return pictureOf(pack, snake::Page::Title, Millis(isGame(pack) ? 1000 : 10'000), dotWidth);
}

QString summaryOf(const Pack& pack) {
    if (isGame(pack))
        return PreviewText::tr("Game in Lua");
    if (!pack.campaigns.isEmpty() && pack.stages.size() > 1)
        return PreviewText::tr("Snake, %1 stages").arg(pack.stages.size());
    return pack.mazes.size() > 1 ? PreviewText::tr("Snake, %1 mazes").arg(pack.mazes.size())
                                 : PreviewText::tr("Snake");
}

} // namespace

PackPreview previewPack(const QString& source, int dotWidth) {
    using enum PackPreview::State;
    const QFileInfo file(source);
    // Reading a pipe would never end.
    if (!source.isEmpty() && !file.isFile())
        return {Missing, file.completeBaseName(), PreviewText::tr("Missing"),
                PreviewText::tr("The file has been moved or deleted.")};
    const Result<ReadPack> read = source.isEmpty() ? ReadPack{builtinPack()} : readPackFile(source);
    if (!read)
        return {Damaged, file.completeBaseName(), PreviewText::tr("Cannot be read"),
                read.problem().inFile({}).toString()};
    const Pack& pack = read->pack;
    PackPreview preview{Ready, pack.name.isEmpty() ? file.completeBaseName() : pack.name, summaryOf(pack),
                        pack.text(PackText::Description), firstScreen(pack, dotWidth)};
    if (!read->damage.isEmpty()) {
        preview.state = Damaged;
        preview.summary = PreviewText::tr("Damaged in part");
        preview.detail = read->damage.first().inFile({}).toString();
    }
    return preview;
}

QImage previewTemplate(const QString& key, int dotWidth) {
    // These two share their title with the built-in pack, so they show what sets them apart.
    const Pack pack = editor::newPack(key, u"-"_s);
    if (isGame(pack))
        return firstScreen(pack, dotWidth);
    return pack.campaigns.isEmpty() ? pictureOf(pack, snake::Page::Demo, Millis(20'000), dotWidth)
                                    : pictureOf(pack, snake::Page::Stages, {}, dotWidth);
}

} // namespace brick::app
