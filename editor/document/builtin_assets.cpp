#include "editor/document/builtin_assets.h"

#include "pack/compile_pack.h"
#include "pack/pack_format.h"

namespace brick::editor {

int keepBuiltinAssets(Pack& pack, AssetKind kind) {
    // Sprites are borrowed role by role, so a new one hides none of the others.
    if (kind == AssetKind::Sprite || countOf(pack, kind) > 0)
        return 0;
    visitList(pack, kind, [&]<class Content>(Assets<Content>& assets) {
        assets = assetsOf<Content>(builtinPack());
        // The campaign and its mazes stay behind, and the tiles' sounds are borrowed one by one.
        assets.removeIf([kind](const Asset<Content>& asset) {
            return kind != AssetKind::Cube && needsVersion2(asset.content);
        });
    });
    return countOf(pack, kind);
}

} // namespace brick::editor
