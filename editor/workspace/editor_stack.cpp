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

} // namespace

EditorStack::EditorStack(Document& document, std::function<void(AssetEditor&)> prepare)
    : document_(document), prepare_(std::move(prepare)), kind_(new QLabel), name_(new QLineEdit),
      header_(new QHBoxLayout), stack_(new QStackedLayout) {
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

void EditorStack::refresh() {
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
