#pragma once

#include "pack/asset_id.h"
#include "pack/pack_reader.h"
#include "support/compiled_pack.h"
#include "support/result.h"

#include <QUndoStack>

namespace brick::editor {

/// Whether an edit is a step of its own, or part of a gesture such as a stroke or the drag of a slider.
enum class Step { Single, Gesture };

/// The contentHashOf() a file. Empty if there is no file, or nothing in it.
QByteArray hashOfFile(const QString& path);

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
    /// limit nothing changes, and the problem is also announced by notice().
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

    /// Adds to the latest step something that follows from it, such as a solution that took a moment to find.
    /// It does nothing once that step has been saved or undone, or if `next` is past a limit.
    void amend(Pack next);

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

    /// Empty for the built-in pack, an example, and a new pack that was never saved.
    const QString& path() const { return path_; }
    /// Whether there are edits since the pack was opened or saved.
    bool hasEdits() const { return !history_.isClean(); }
    /// Whether the file, when last checked, was gone or no longer held what the pack started from.
    bool hasFileChanged() const { return fileHash_ != baseHash_; }
    /// Whether closing would lose anything.
    bool isModified() const { return hasEdits() || hasFileChanged(); }
    bool isBuiltin() const;
    /// What the file holds that could not be read, and that saving over it would lose.
    const QList<Problem>& damage() const { return damage_; }
    /// The hash of the content that the pack started from: the file as it was last read or written.
    const QByteArray& baseHash() const { return baseHash_; }
    /// The hashOfFile() when it was last checked.
    const QByteArray& fileHash() const { return fileHash_; }

    /// These drop the history. A failure changes nothing.
    void openBuiltin();
    Result<> open(const QString& path);
    Result<> open(const QString& path, const ReadPack& read);
    /// Opens edits that are not on disk, such as recovered ones. `read.contentHash` is that of the content
    /// which they started from. `path` may be empty.
    Result<> openUnsaved(const ReadPack& read, const QString& path = {});

    /// Never replaces another program's change to the pack's own file, unless the user has agreed to lose the
    /// content with `agreedHash`. A failure keeps the old file and the unsaved state.
    Result<> save(const QString& path, const QByteArray& agreedHash = {});

    /// Looks at the file again. True if it is not as it was at the last look.
    bool checkFile();
    /// Reads the file again, as an undoable step. A failure changes nothing.
    Result<> reload();

signals:
    /// The one signal for any change to pack() and compiled(): an edit, an undo or another file.
    void changed();
    /// current() or a chosenIndex() has changed.
    void selectionChanged();
    /// path(), isModified() or damage() may have changed.
    void fileChanged();
    /// Any gesture must stop, since the pack that it began on is going.
    void interrupted();
    /// Plain text, for the user.
    void notice(const QString& text);

private:
    class Command;

    struct State {
        Pack pack;
        AssetKind currentKind = AssetKind::Maze;
        std::array<int, kAssetKindCount> chosen{};
    };

    void setState(State state, CompiledPack compiled);
    void interrupt();
    void replacePack(const ReadPack& read, CompiledPack compiled, const QString& path);
    void markAsOnDisk(const QByteArray& hash, const QList<Problem>& damage);

    State state_;
    CompiledPack compiled_;
    QUndoStack history_;
    int gesture_ = 0;
    QString path_;
    QByteArray baseHash_;
    QByteArray fileHash_;
    QList<Problem> damage_;
};

} // namespace brick::editor
