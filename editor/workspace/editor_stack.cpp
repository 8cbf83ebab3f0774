#include "editor/workspace/editor_stack.h"

#include "editor/campaign/campaign_editor.h"
#include "editor/campaign/stage_editor.h"
#include "editor/code/script_editor.h"
#include "editor/cube/cube_editor.h"
#include "editor/forms/pack_editor.h"
#include "editor/forms/record_editor.h"
#include "editor/map/map_editor.h"
#include "editor/maze/maze_editor.h"
#include "editor/sprite/sprite_editor.h"
#include "editor/tune/tune_editor.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "editor/workspace/asset_commands.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStackedLayout>
#include <QToolButton>

namespace brick::editor {
namespace {

AssetEditor* makeEditor(Document& document, AssetKind kind) {
    switch (kind) {
    case AssetKind::Info:
        return new PackEditor(document);
    case AssetKind::Maze:
        return new MazeEditor(document);
    case AssetKind::Sprite:
        return new SpriteEditor(document);
    case AssetKind::Script:
        return new ScriptEditor(document);
    case AssetKind::Map:
        return new MapEditor(document);
    case AssetKind::Tune:
        return new TuneEditor(document);
    case AssetKind::Cube:
        return new CubeEditor(document);
    case AssetKind::Stage:
        return new StageEditor(document);
    case AssetKind::Campaign:
        return new CampaignEditor(document);
    default:
        return RecordEditor::create(document, kind);
    }
}

/// The stage that a maze is played in, or the campaign that has a stage. Of several, the one last chosen.
std::optional<AssetId> ownerOf(const Document& document) {
    const Pack& pack = document.pack();
    const QString name = nameOf(pack, document.current());
    const auto find = [&]<class Content>(const Assets<Content>& assets, auto owns) -> std::optional<AssetId> {
        for (int step = 0; step < assets.size(); ++step)
            if (const int index = int((document.chosenIndex(kKindOf<Content>) + step) % assets.size());
                owns(assets[index].content))
                return AssetId{kKindOf<Content>, index};
        return std::nullopt;
    };
    if (document.current().kind == AssetKind::Maze)
        return find(pack.stages, [&](const Stage& stage) { return stage.maze == name; });
    if (document.current().kind == AssetKind::Stage)
        return find(pack.campaigns, [&](const Campaign& campaign) { return campaign.stages.contains(name); });
    return std::nullopt;
}

} // namespace

EditorStack::EditorStack(Document& document, std::function<void(AssetEditor&)> prepare)
    : document_(document), prepare_(std::move(prepare)),
      openOwner_(makeAction(this, {"left", {}, Qt::ALT | Qt::Key_Left},
                            [this] {
                                if (const auto owner = ownerOf(document_); owner) {
                                    commitTyping(*window());
                                    document_.setCurrent(*owner);
                                }
                            })),
      kind_(new QLabel), name_(new QLineEdit), header_(new QHBoxLayout), stack_(new QStackedLayout) {
    name_->setAccessibleName(tr("Name"));
    name_->setStatusTip(tr("The name, as the phone's menus show it."));
    limitToNameLength(*name_);
    kind_->setBuddy(name_);
    header_->addWidget(kind_);
    header_->addWidget(name_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(header_);
    layout->addLayout(stack_, 1);

    connect(name_, &QLineEdit::editingFinished, this, [this] {
        renameAsset(document_, named_, name_->text());
        name_->setText(nameOf(document_.pack(), named_));
    });
    connect(&document, &Document::changed, this, &EditorStack::refresh);
    connect(&document, &Document::selectionChanged, this, &EditorStack::refresh);
    refresh();
}

void EditorStack::addToHeader(QWidget* first, QWidget* last) {
    header_->insertWidget(0, first);
    header_->addWidget(last);
}

void EditorStack::showOwner() {
    const auto owner = ownerOf(document_);
    if (owner && ownerButton_ == nullptr) {
        ownerButton_ = new QToolButton;
        ownerButton_->setDefaultAction(openOwner_);
        ownerButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        ownerButton_->setAutoRaise(true);
        ownerButton_->setFocusPolicy(Qt::NoFocus);
        header_->insertWidget(header_->indexOf(name_) + 1, ownerButton_);
    }
    if (ownerButton_ != nullptr)
        ownerButton_->setVisible(owner.has_value());
    if (!owner)
        return;
    openOwner_->setText(owner->kind == AssetKind::Stage ? tr("Its stage") : tr("Its campaign"));
    openOwner_->setToolTip(toolTipFor(*openOwner_));
    openOwner_->setStatusTip(tr("Go to “%1”.").arg(nameOf(document_.pack(), *owner)));
}

void EditorStack::refresh() {
    showOwner();
    named_ = document_.current();
    kind_->setText(wordsFor(named_.kind).singular);
    if (const QString name = nameOf(document_.pack(), named_); name_->text() != name)
        name_->setText(name);

    AssetEditor*& wanted = editors_[int(named_.kind)];
    if (wanted == nullptr) {
        wanted = makeEditor(document_, named_.kind);
        prepare_(*wanted);
        stack_->addWidget(wanted);
    }
    if (std::exchange(editor_, wanted) == wanted)
        return;
    const bool hadFocus = stack_->currentWidget()->isAncestorOf(window()->focusWidget());
    stack_->setCurrentWidget(wanted);
    setFocusProxy(wanted);
    // QStackedLayout would give it to the first thing that Tab reaches.
    if (hadFocus)
        wanted->setFocus();
    emit editorChanged();
}

} // namespace brick::editor
