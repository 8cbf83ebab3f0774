#include "editor/workspace/asset_marks.h"

#include "editor/code/lua_tokens.h"
#include "editor/widgets/asset_words.h"
#include "pack/checks/pack_checks.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace brick::editor {
namespace {

struct AssetPurposes {
    Q_DECLARE_TR_FUNCTIONS(AssetPurposes)
};

} // namespace

AssetMarker::AssetMarker(Pack pack) : pack_(std::move(pack)), isGame_(isGame(pack_)) {
    const auto note = [this](AssetKind kind, const QString& name) { references_[int(kind)] += name; };
    if (isGame_) {
        for (const auto& map : std::as_const(pack_.maps))
            note(AssetKind::Sprite, map.content.sprite);
        for (const auto& script : std::as_const(pack_.scripts))
            readScript(script.content.source);
        return;
    }
    for (const auto& stage : std::as_const(pack_.stages))
        forEachReference(stage.content, note);
    for (const auto& campaign : std::as_const(pack_.campaigns))
        forEachReference(campaign.content, note);
}

void AssetMarker::readScript(const QString& source) {
    int state = -1;
    for (const QString& line : source.split(u'\n')) {
        // This runs after each key, and most lines hold no string.
        if (state < 0 && !line.contains(u'"') && !line.contains(u'\'') && !line.contains(u'['))
            continue;
        const TokenLine read = tokenise(line, state);
        state = read.state;
        for (const Token& token : read.tokens)
            if (token.kind == TokenKind::Text)
                noteString(line.mid(token.start, token.length),
                           line.mid(token.start + token.length).trimmed().startsWith(u".."));
    }
}

void AssetMarker::noteString(QString text, bool isJoinedOn) {
    static const QRegularExpression quoting(uR"re(^(?:["']|\[=*\[)|(?:["']|\]=*\])$|\\(?=.))re"_s);
    text.remove(quoting);
    strings_ += text;
    if (const QString stem = text.section(u'%', 0, 0); !stem.isEmpty() && (stem != text || isJoinedOn))
        stems_ += stem;
}

bool AssetMarker::isReferredTo(AssetId asset) const {
    const QString name = nameOf(pack_, asset);
    return references_[int(asset.kind)].contains(name) || strings_.contains(name) ||
           std::ranges::any_of(stems_, [&](const QString& stem) { return name.startsWith(stem); });
}

AssetMarks AssetMarker::marksOf(AssetId asset) const {
    AssetMarks marks = marksOfUse(asset);
    marks.linkedFile = editorDataOf(pack_, asset).link.file;
    return marks;
}

AssetMarks AssetMarker::marksOfUse(AssetId asset) const {
    switch (asset.kind) {
    case AssetKind::Sprite:
        return spriteMarks(asset.index);
    case AssetKind::Tune:
        return tuneMarks(asset.index);
    case AssetKind::Stage:
        return stageMarks(asset.index);
    case AssetKind::Script:
        if (nameOf(pack_, asset) == toQString(kMainScript))
            return {.isDefault = true};
        return {.isUnused = !isReferredTo(asset)};
    case AssetKind::Map:
        return {.isUnused = !isReferredTo(asset)};
    case AssetKind::Palette:
        return {.isDefault = isDefault(asset)};
    case AssetKind::Maze:
    case AssetKind::Mode:
    case AssetKind::Campaign:
        // Snake's menus offer them all.
        return {.isUnused = isGame_, .isDefault = !isGame_ && isDefault(asset)};
    default:
        return {};
    }
}

AssetMarks AssetMarker::spriteMarks(int index) const {
    const SpriteRole role = pack_.sprites[index].content.role;
    const bool fillsRole = !isSpare(role) && !earlierSpriteInRole(pack_.sprites, index);
    // A game writes in the pack's fonts, but has no snake to dress.
    const bool isDrawn = fillsRole && (!isGame_ || infoOf(role).layout == FrameLayout::Glyphs);
    return {.isUnused = !isDrawn && !isReferredTo({AssetKind::Sprite, index}),
            .purpose = isSpare(role) ? QString() : AssetPurposes::tr("Role: %1").arg(labelOf(role))};
}

AssetMarks AssetMarker::tuneMarks(int index) const {
    // An event plays the first tune that claims it.
    TuneEvents served = pack_.tunes[index].content.events;
    for (int earlier = 0; earlier < index; ++earlier)
        served.bits &= ~pack_.tunes[earlier].content.events.bits;
    QStringList events;
    for (int event = 0; event < kTuneEventCount; ++event)
        if (served.contains(TuneEvent(event)))
            events += labelOf(TuneEvent(event));
    return {.isUnused = events.isEmpty() && !isReferredTo({AssetKind::Tune, index}),
            .purpose = events.isEmpty() ? QString() : AssetPurposes::tr("For: %1").arg(events.join(u", "))};
}

AssetMarks AssetMarker::stageMarks(int index) const {
    for (const auto& campaign : pack_.campaigns)
        if (const auto place = campaign.content.stages.indexOf(pack_.stages[index].name); place >= 0)
            return {.isUnused = isGame_,
                    .purpose = AssetPurposes::tr("%1 in %2").arg(QString::number(place + 1), campaign.name)};
    return {.isUnused = true};
}

bool AssetMarker::isDefault(AssetId asset) const {
    const auto start = startTextOf(asset.kind);
    return start && indexOf(pack_, asset.kind, pack_.text(*start)).value_or(0) == asset.index;
}

} // namespace brick::editor
