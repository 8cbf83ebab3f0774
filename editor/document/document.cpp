#include "editor/document/document.h"

#include "pack/compile_pack.h"
#include "pack/pack_writer.h"
#include "support/files.h"

#include <QFileInfo>

namespace brick::editor {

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

    void undo() override { revisit(before_); }

    void redo() override {
        if (auto compiled = std::exchange(compiled_, std::nullopt))
            document_.enter(after_, std::move(*compiled));
        else
            revisit(after_);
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

private:
    void revisit(const State& state) {
        document_.interrupt();
        // Choices in other kinds are not part of the history.
        State next{state.pack, state.currentKind, document_.state_.chosen};
        next.chosen[int(state.currentKind)] = state.chosen[int(state.currentKind)];
        document_.enter(std::move(next), *compilePack(state.pack));
    }

    Document& document_;
    State before_;
    State after_;
    /// For the first redo() only: keeping every image would cost far more than compiling again.
    std::optional<CompiledPack> compiled_;
    int gesture_;
    Step step_;
};

Document::Document(QObject* parent) : QObject(parent), state_{decompile(CompiledPack().view())} {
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
        emit refused(compiled.problem());
        return compiled.problem();
    }
    if (asset != current())
        endGesture();
    State after{std::move(next), asset.kind, state_.chosen};
    after.chosen[int(asset.kind)] = asset.index;
    history_.push(new Command(*this, text, std::move(after), std::move(*compiled), step));
    return {};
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

void Document::openBuiltin() {
    const CompiledPack builtin;
    fingerprint_ = 0;
    restart(decompile(builtin.view()), builtin, {}, {});
}

Result<> Document::open(const QString& path) {
    const auto read = readPackFile(path);
    return read ? open(path, *read) : read.problem();
}

Result<> Document::open(const QString& path, const ReadPack& read) {
    auto compiled = compilePack(read.pack);
    if (!compiled)
        return compiled.problem().inFile(path);
    fingerprint_ = read.fingerprint;
    restart(read.pack, std::move(*compiled), QFileInfo(path).absoluteFilePath(), read.damage);
    return {};
}

Result<> Document::openUnsaved(Pack pack, const QString& path, QList<Problem> damage) {
    auto compiled = compilePack(pack);
    if (!compiled)
        return compiled.problem();
    restart(std::move(pack), std::move(*compiled), path, std::move(damage));
    disregardFile();
    return {};
}

Result<> Document::save(const QString& path) {
    interrupt();
    const QByteArray bytes = writePack(pack());
    if (auto written = writeFile(path, bytes); !written)
        return written;
    fingerprint_ = qHash(bytes);
    path_ = QFileInfo(path).absoluteFilePath();
    damage_.clear();
    history_.setClean();
    emit fileChanged();
    return {};
}

Result<> Document::reload() {
    interrupt();
    const auto read = readPackFile(path_);
    if (auto applied = read ? apply(read->pack, tr("Reload"), current()) : read.problem(); !applied) {
        disregardFile();
        return applied;
    }
    fingerprint_ = read->fingerprint;
    damage_ = read->damage;
    history_.setClean();
    emit fileChanged();
    return {};
}

void Document::disregardFile() {
    fingerprint_ = fingerprintOfFile();
    history_.resetClean();
}

std::size_t Document::fingerprintOfFile() const {
    if (path_.isEmpty())
        return 0;
    const auto bytes = readFile(path_, kLargestPackFile);
    return bytes ? qHash(*bytes) : 0;
}

void Document::enter(State state, CompiledPack compiled) {
    for (int kind = 0; kind < kAssetKindCount; ++kind)
        state.chosen[kind] =
            std::max(0, std::min(state.chosen[kind], countOf(state.pack, AssetKind(kind)) - 1));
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

void Document::restart(Pack pack, CompiledPack compiled, const QString& path, QList<Problem> damage) {
    interrupt();

    path_ = path;
    damage_ = std::move(damage);
    history_.clear();
    enter({std::move(pack)}, std::move(compiled));
    emit fileChanged();
}

} // namespace brick::editor
