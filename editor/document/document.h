#pragma once

#include "pack/asset_id.h"
#include "pack/pack_reader.h"
#include "support/compiled_pack.h"
#include "support/result.h"

#include <QUndoStack>

namespace brick::editor {

/// Whether an edit is a step of its own, or part of a gesture such as a stroke or the drag of a slider.
enum class Step { Single, Gesture };

/// The pack being played and designed, with its one history. The pack always compiles.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts with the built-in pack.
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Pack& pack() const { return state_.pack; }
    const CompiledPack& compiled() const { return compiled_; }
    QUndoStack& history() { return history_; }

    /// Makes `next` the pack, as one undoable step called `text`, and shows `asset`. If `next` is past a
    /// limit nothing changes, and the problem is also announced by refused().
    Result<> apply(Pack next, const QString& text, AssetId asset, Step step = Step::Single);

    /// As apply(), for a change to the chosen asset of one kind.
    template <class Content>
    Result<> edit(Content content, const QString& text, Step step = Step::Single) {
        const AssetId asset{kKindOf<Content>, chosenIndex(kKindOf<Content>)};
        Pack next = pack();
        auto& assets = assetsOf<Content>(next);
        if (assets.isEmpty())
            return Problem{tr("the pack has no asset of this kind")};
        assets[asset.index].content = std::move(content);
        return apply(std::move(next), text, asset, step);
    }

    /// The next edit starts a new step.
    void endGesture() { ++gesture_; }

    /// The asset in the editor.
    AssetId current() const { return {state_.currentKind, chosenIndex(state_.currentKind)}; }
    void setCurrent(AssetId asset);

    /// Each kind has a chosen asset: the one that was current last. Previews and checks use these.
    int chosenIndex(AssetKind kind) const { return state_.chosen[int(kind)]; }
    void choose(AssetId asset);
    /// Empty if the pack has none of that kind.
    template <class Content>
    Asset<Content> chosen() const {
        return assetsOf<Content>(pack()).value(chosenIndex(kKindOf<Content>));
    }
    /// These come from the built-in pack if this one has none.
    Maze chosenMaze() const { return compiled_.view().maze(chosenIndex(AssetKind::Maze)); }
    Rules chosenRules() const { return compiled_.view().mode(chosenIndex(AssetKind::Mode)); }
    Palette chosenPalette() const { return compiled_.view().palette(chosenIndex(AssetKind::Palette)); }

    /// Empty for the built-in pack and for a copy of it that was never saved.
    const QString& path() const { return path_; }
    bool isModified() const { return !history_.isClean(); }
    bool isBuiltin() const { return path_.isEmpty() && !isModified(); }
    /// What the file holds that could not be read, and that saving over it would lose.
    const QList<Problem>& damage() const { return damage_; }

    /// These drop the history. A failure changes nothing.
    void openBuiltin();
    Result<> open(const QString& path);
    Result<> open(const QString& path, const ReadPack& read);
    /// Takes up a pack that is not on disk as it is, such as a recovered one. `path` may be empty.
    Result<> openUnsaved(Pack pack, const QString& path = {}, QList<Problem> damage = {});

    /// A failure keeps the old file and the unsaved state.
    Result<> save(const QString& path);

    /// Whether the file is no longer as it was last read or written.
    bool hasChangedOutside() const { return fingerprintOfFile() != fingerprint_; }
    /// Reads the file again, as an undoable step. If that fails, the pack stays and counts as unsaved.
    Result<> reload();
    /// Keeps the pack, as unsaved, whatever the file now holds.
    void disregardFile();

signals:
    /// The one signal for any change to pack() and compiled(): an edit, an undo or another file.
    void changed();
    /// current() or a chosenIndex() is another.
    void selectionChanged();
    /// path(), isModified() or damage() may be another.
    void fileChanged();
    /// Any gesture must stop, since the pack that it began on is going.
    void interrupted();
    void refused(const brick::Problem& problem);

private:
    class Command;

    struct State {
        Pack pack;
        AssetKind currentKind = AssetKind::Maze;
        std::array<int, kAssetKindCount> chosen{};
    };

    void enter(State state, CompiledPack compiled);
    void interrupt();
    std::size_t fingerprintOfFile() const;
    void restart(Pack pack, CompiledPack compiled, const QString& path, QList<Problem> damage);

    State state_;
    CompiledPack compiled_;
    QUndoStack history_;
    int gesture_ = 0;
    QString path_;
    std::size_t fingerprint_ = 0;
    QList<Problem> damage_;
};

} // namespace brick::editor
