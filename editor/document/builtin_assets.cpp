#include "editor/document/builtin_assets.h"

#include "pack/compiler.h"
#include "pack/pack_format.h"
#include "support/compiled_pack.h"

namespace brick::editor {

int keepBuiltinAssets(Pack& pack, AssetKind kind) {
    // Sprites are borrowed role by role, so a new one hides none of the others.
    if (kind == AssetKind::Sprite || countOf(pack, kind) > 0)
        return 0;
    const Pack builtin = decompile(CompiledPack().view());
    visitList(pack, kind, [&]<class Content>(Assets<Content>& assets) {
        assets = assetsOf<Content>(builtin);
        // The campaign and its mazes stay behind, and the tiles' sounds are borrowed one by one.
        assets.removeIf([kind](const Asset<Content>& asset) {
            return kind != AssetKind::Cube && needsVersion2(asset.content);
        });
    });
    return countOf(pack, kind);
}

} // namespace brick::editor
