#pragma once

#include "pack/asset_id.h"

#include <QSet>

namespace brick::editor {

/// What the list says of an asset besides its name.
struct AssetMarks {
    /// Nothing in the pack would bring it before a player.
    bool isUnused = false;
    /// The pack opens with it.
    bool isDefault = false;
    /// A tune's events, a sprite's role, or a stage's place in its campaign.
    QString purpose;
    /// The file that it follows.
    QString linkedFile;
};

/// Knows what the assets of one pack refer to.
class AssetMarker {
public:
    explicit AssetMarker(Pack pack);

    AssetMarks marksOf(AssetId asset) const;

private:
    void readScript(const QString& source);
    /// `text` is as the script has it, in its quotes.
    void noteString(QString text, bool isJoinedOn);
    bool isReferredTo(AssetId asset) const;
    AssetMarks marksOfUse(AssetId asset) const;
    AssetMarks spriteMarks(int index) const;
    AssetMarks tuneMarks(int index) const;
    AssetMarks stageMarks(int index) const;
    bool isDefault(AssetId asset) const;

    Pack pack_;
    bool isGame_;
    std::array<QSet<QString>, kAssetKindCount> references_;
    /// The scripts' strings, and the beginnings of names that they put together, such as "level" .. n.
    QSet<QString> strings_;
    QStringList stems_;
};

} // namespace brick::editor
