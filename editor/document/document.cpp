#include "editor/document/document.h"

#include "editor/document/pack_templates.h"
#include "pack/compile_pack.h"
#include "pack/pack_writer.h"
#include "support/file_lock.h"
#include "support/files.h"

#include <QFileInfo>

namespace brick::editor {

QByteArray hashOfFile(const QString& path) {
    if (!holdsData(path))
        return {};
    const auto bytes = readFile(path, kLargestPackFile);
    return bytes ? contentHashOf(*bytes) : "unreadable";
}

/// Holds the pack as it was and as it became. The two share all that the edit left alone.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const QString& text, State after, CompiledPack compiled, Step step)
        : QUndoCommand(text), document_(document), before_(document.state_), after_(std::move(after)),
          compiled_(std::move(compiled)), gesture_(document.gesture_), step_(step) {
        // Undo shows the asset that it changes or brings back. After an addition or a move, that is the one
        // that was chosen before.
        const AssetKind kind = after_.currentKind;
        const AssetId asset{kind, after_.chosen[int(kind)]};
        const int added = countOf(after_.pack, kind) - countOf(before_.pack, kind);
        if (added < 0 || (added == 0 && nameOf(before_.pack, asset) == nameOf(after_.pack, asset)))
            before_.chosen[int(kind)] = asset.index;
        before_.currentKind = kind;
    }

    void undo() override { restore(before_); }

    void redo() override {
        if (auto compiled = std::exchange(compiled_, std::nullopt))
            document_.setState(after_, std::move(*compiled));
        else
            restore(after_);
    }

    int id() const override { return step_ == Step::Gesture ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Command&>(*other);
        if (next.gesture_ != gesture_ || next.text() != text())
            return false;
        after_ = next.after_;
        setObsolete(after_.pack == before_.pack);
        return true;
    }

    void amend(const Pack& pack) const { after_.pack = pack; }

private:
    void restore(const State& state) {
        document_.interrupt();
        // Choices in other kinds are not part of the history.
        State next{state.pack, state.currentKind, document_.state_.chosen};
        next.chosen[int(state.currentKind)] = state.chosen[int(state.currentKind)];
        document_.setState(std::move(next), *compilePack(state.pack));
    }

    Document& document_;
    State before_;
    /// QUndoStack gives its commands out only as const.
    mutable State after_;
    /// For the first redo() only: keeping every image would cost far more than compiling again.
    std::optional<CompiledPack> compiled_;
    int gesture_;
    Step step_;
};

Document::Document(QObject* parent) : QObject(parent), state_{builtinPack()} {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document() {
    // The stack signals as it is cleared.
    history_.disconnect();
}

Result<> Document::apply(Pack next, const QString& text, AssetId asset, Step step) {
    if (next == pack())
        return {};
    auto compiled = compilePack(next);
    if (!compiled) {
        emit notice(tr("That change was not made: %1.").arg(compiled.problem().cause));
        return compiled.problem();
    }
    if (asset != current())
        endGesture();
    State after{std::move(next), asset.kind, state_.chosen};
    after.chosen[int(asset.kind)] = asset.index;
    history_.push(new Command(*this, text, std::move(after), std::move(*compiled), step));
    return {};
}

void Document::amend(Pack next) {
    if (next == pack() || !history_.canUndo() || history_.canRedo() || history_.isClean())
        return;
    auto compiled = compilePack(next);
    if (!compiled)
        return;
    static_cast<const Command*>(history_.command(history_.index() - 1))->amend(next);
    setState({std::move(next), state_.currentKind, state_.chosen}, std::move(*compiled));
}

void Document::setCurrent(AssetId asset) {
    if (asset == current() || asset.index < 0 || asset.index >= countOf(pack(), asset.kind))
        return;
    interrupt();
    state_.currentKind = asset.kind;
    state_.chosen[int(asset.kind)] = asset.index;
    emit selectionChanged();
}

void Document::choose(AssetId asset) {
    if (asset.index == chosenIndex(asset.kind) || asset.index < 0 ||
        asset.index >= countOf(pack(), asset.kind))
        return;
    interrupt();
    state_.chosen[int(asset.kind)] = asset.index;
    emit selectionChanged();
}

bool Document::isBuiltin() const {
    return path_.isEmpty() && !isModified() &&
           compiled_.view().checksum() == CompiledPack().view().checksum();
}

void Document::openBuiltin() {
    replacePack({builtinPack()}, {}, {});
}

Result<> Document::open(const QString& path) {
    const auto read = readPackFile(path);
    return read ? open(path, *read) : read.problem();
}

Result<> Document::open(const QString& path, const ReadPack& read) {
    auto compiled = compilePack(read.pack);
    if (!compiled)
        return compiled.problem().inFile(path);
    if (isExample(path))
        replacePack({read.pack}, std::move(*compiled), {});
    else
        replacePack(read, std::move(*compiled), path.isEmpty() ? path : QFileInfo(path).absoluteFilePath());
    return {};
}

Result<> Document::openUnsaved(const ReadPack& read, const QString& path) {
    auto opened = open(path, read);
    if (opened) {
        history_.resetClean();
        checkFile();
    }
    return opened;
}

Result<> Document::save(const QString& path, const QByteArray& agreedHash) {
    interrupt();
    const QByteArray bytes = writePack(pack());
    {
        const FileLock lock(path);
        if (lock.hasTimedOut())
            return Problem{.cause = tr("another program is still writing the file"), .file = path};
        const QByteArray found =
            !path_.isEmpty() && isSameFile(path, path_) ? hashOfFile(path) : QByteArray();
        if (!found.isEmpty() && found != baseHash_ && found != agreedHash)
            return Problem{.cause = tr("another program has just changed the file"), .file = path};
        if (auto written = writeFile(path, bytes); !written)
            return written;
    }
    path_ = QFileInfo(path).absoluteFilePath();
    markAsOnDisk(contentHashOf(bytes), {});
    return {};
}

bool Document::checkFile() {
    const QByteArray found = hashOfFile(path_);
    if (std::exchange(fileHash_, found) == found)
        return false;
    emit fileChanged();
    return true;
}

Result<> Document::reload() {
    interrupt();
    const auto read = readPackFile(path_);
    auto applied = read ? apply(read->pack, tr("Reload"), current()) : read.problem();
    if (applied)
        markAsOnDisk(read->contentHash, read->damage);
    return applied;
}

void Document::markAsOnDisk(const QByteArray& hash, const QList<Problem>& damage) {
    baseHash_ = fileHash_ = hash;
    damage_ = damage;
    history_.setClean();
    emit fileChanged();
}

void Document::setState(State state, CompiledPack compiled) {
    for (int kind = 0; kind < kAssetKindCount; ++kind)
        state.chosen[kind] =
            std::max(0, std::min(state.chosen[kind], countOf(state.pack, AssetKind(kind)) - 1));
    // Where there is none to choose, the built-in one that the pack opens with is shown.
    if (state.pack.palettes.isEmpty())
        state.chosen[int(AssetKind::Palette)] = compiled.view().start(AssetKind::Palette).value_or(0);
    if (countOf(state.pack, state.currentKind) == 0)
        state.currentKind = AssetKind::Info;
    const bool isSelectionNew = state.currentKind != state_.currentKind || state.chosen != state_.chosen;
    state_ = std::move(state);
    // Listeners may still be reading the old image in place.
    const CompiledPack old = std::exchange(compiled_, std::move(compiled));
    emit changed();
    if (isSelectionNew)
        emit selectionChanged();
}

void Document::interrupt() {
    endGesture();
    emit interrupted();
}

void Document::replacePack(const ReadPack& read, CompiledPack compiled, const QString& path) {
    interrupt();
    path_ = path;
    baseHash_ = fileHash_ = read.contentHash;
    damage_ = read.damage;
    history_.clear();
    State state{read.pack};
    if (const auto main = compiled.view().find(AssetKind::Script, kMainScript)) {
        state.currentKind = AssetKind::Script;
        state.chosen[int(AssetKind::Script)] = *main;
        state.chosen[int(AssetKind::Palette)] = compiled.view().start(AssetKind::Palette).value_or(0);
    } else if (const auto campaign = indexOf(read.pack, AssetKind::Campaign, read.pack.name)) {
        // A pack that is named after its campaign is about that campaign.
        state.currentKind = AssetKind::Campaign;
        state.chosen[int(AssetKind::Campaign)] = *campaign;
    }
    setState(std::move(state), std::move(compiled));
    emit fileChanged();
}

} // namespace brick::editor
