#include "editor/code/script_editor.h"

#include "editor/code/find_bar.h"
#include "editor/code/lua_highlighter.h"
#include "editor/manual/manual_view.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/tool_row.h"
#include "support/files.h"
#include "support/literals.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBlock>

namespace brick::editor {
namespace {

const QString kTutorialPage = u"tutorial.md"_s;
const QString kReferencePage = u"lua.md"_s;

/// Shows plain text, and asks for no width.
QLabel* makeLineLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    label->setMargin(3);
    return label;
}

void scrollTo(const HelpEntry& entry, ManualView& reference) {
    const QTextDocument& page = *reference.document();
    QTextCursor found = page.find(entry.signature);
    // Examples and other rows may name it too.
    while (!found.isNull() && !found.block().text().contains(entry.text))
        found = page.find(entry.signature, found);
    if (found.isNull())
        return;
    reference.setTextCursor(found);
    reference.verticalScrollBar()->setValue(
        int(page.documentLayout()->blockBoundingRect(found.block()).top()));
}

} // namespace

ScriptEditor::ScriptEditor(Document& document)
    : AssetEditor(document, AssetKind::Script), code_(new CodeView([this](const QString& before) {
          return completionsFor(before, code_->source(), this->document().pack());
      })),
      findBar_(new FindBar(*code_)), help_(makeLineLabel(u"help"_s)), errorText_(makeLineLabel(u"error"_s)),
      linkText_(makeLineLabel(u"link"_s)), frameRate_(new QComboBox), console_(new QPlainTextEdit),
      columns_(new QSplitter) {
    errorText_->setStyleSheet(u"background: %1; color: white"_s.arg(kErrorColour.darker(125).name()));
    errorText_->hide();
    help_->setTextFormat(Qt::RichText);
    help_->setMinimumHeight(2 * (fontMetrics().lineSpacing() + 1 + help_->margin()));
    showHelp({});
    console_->setAccessibleName(tr("Console"));
    console_->setPlaceholderText(tr("What print() says appears here."));
    console_->setReadOnly(true);
    console_->setMaximumBlockCount(LiveGame::kLinesKept);
    console_->setFont(code_->font());

    auto* top = new QWidget;
    auto* topRows = new QVBoxLayout(top);
    topRows->setContentsMargins({});
    topRows->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{code_, findBar_, help_})
        topRows->addWidget(widget, int(widget == code_));
    // An error takes its room from the console, so that the code does not jump while it is typed.
    auto* bottom = new QWidget;
    auto* bottomRows = new QVBoxLayout(bottom);
    bottomRows->setContentsMargins({});
    bottomRows->setSpacing(0);
    bottomRows->addWidget(errorText_);
    bottomRows->addWidget(console_, 1);
    console_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    bottom->setMinimumHeight(4 * fontMetrics().lineSpacing());
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(top);
    rows->addWidget(bottom);
    rows->setStretchFactor(0, 1);
    rows->setSizes({500, 90});
    columns_->addWidget(rows);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(makeTools());
    layout->addWidget(linkText_);
    layout->addWidget(columns_, 1);
    setFocusProxy(code_);

    connect(code_, &CodeView::edited, this, &ScriptEditor::storeSource);
    connect(code_, &CodeView::editEnded, &document, &Document::endGesture);
    connect(code_, &CodeView::helpChanged, this, &ScriptEditor::showHelp);
}

QWidget* ScriptEditor::makeTools() {
    const auto action = [this](const char* name, const QString& text, const QKeySequence& keys, auto run,
                               const QString& hint = {}) {
        return makeAction(this, {name, text, keys, hint, false}, run);
    };
    QAction* find = action("find", tr("&Find"), QKeySequence::Find, [this] { findBar_->open(false); });
    QAction* replace =
        action("replace", tr("&Replace"), Qt::CTRL | Qt::Key_H, [this] { findBar_->open(true); });
    link_ = action(
        "link", {}, {}, [this] { toggleLink(); },
        tr("Keep this script in a .lua file, for an editor of your own."));
    tutorial_ = action(
        "tutorial", tr("&Tutorial"), {}, [this] { toggleManual(kTutorialPage); },
        tr("Make a first game in ten minutes."));
    reference_ = action(
        "reference", tr("Re&ference"), Qt::SHIFT | Qt::Key_F1, [this] { toggleManual(kReferencePage); },
        tr("Show every function that a game can call."));
    for (QAction* page : {tutorial_, reference_})
        page->setCheckable(true);
    setMenus({{find, action("find-next", tr("Find &next"), Qt::Key_F3, [this] { findBar_->findNext(); }),
               action("find-previous", tr("Find &previous"), Qt::SHIFT | Qt::Key_F3,
                      [this] { findBar_->findNext(true); }),
               replace, makeSeparator(this),
               action("comment", tr("Co&mment or uncomment"), Qt::CTRL | Qt::Key_Slash,
                      [this] { code_->toggleComment(); }),
               action("complete", tr("&Complete the word"), Qt::CTRL | Qt::Key_Space,
                      [this] { code_->offerCompletions(true); })},
              {tutorial_, reference_, link_}});

    frameRate_->setAccessibleName(tr("Frame rate"));
    for (const int rate : kFrameRates)
        frameRate_->addItem(tr("%1 frames a second").arg(rate), rate);
    connect(frameRate_, &QComboBox::activated, this, [this] {
        Script script = document().chosen<Script>().content;
        script.frameRate = frameRate_->currentData().toInt();
        std::ignore = document().edit(script, tr("Change the frame rate"));
    });
    auto* tools = new ToolRow(tr("Code tools"), {find, replace, link_, makeSeparator(this), tutorial_,
                                                 reference_, makeSeparator(this)});
    tools->addWidget(frameRate_);
    return tools;
}

void ScriptEditor::watch(const LiveGame& game) {
    game_ = &game;
    const auto showAll = [this] {
        console_->setPlainText(game_->printed().join(u'\n'));
        console_->moveCursor(QTextCursor::End);
    };
    connect(&game, &LiveGame::restarted, this, showAll);
    connect(&game, &LiveGame::linesPrinted, this,
            [this](const QStringList& lines) { console_->appendPlainText(lines.join(u'\n')); });
    connect(&game, &LiveGame::statusChanged, this, &ScriptEditor::showError);
    showAll();
}

void ScriptEditor::refresh() {
    const auto [name, script, editorData] = document().chosen<Script>();
    code_->showSource(script.source, std::exchange(shown_, name) == name);
    code_->setReadOnly(!script.file.isEmpty());
    frameRate_->setCurrentIndex(frameRate_->findData(script.frameRate));
    frameRate_->setEnabled(name == QLatin1String(kMainScript.data()));
    link_->setText(script.file.isEmpty() ? tr("&Link to a file…") : tr("Un&link"));
    linkText_->setText(
        tr("This script follows %1. Edit and save it there.").arg(QDir::toNativeSeparators(script.file)));
    linkText_->setVisible(!script.file.isEmpty());
    showError();
}

void ScriptEditor::storeSource() {
    Script script = document().chosen<Script>().content;
    script.source = code_->source();
    if (!document().edit(script, tr("Typing"), Step::Gesture))
        QMetaObject::invokeMethod(this, &ScriptEditor::refresh, Qt::QueuedConnection);
}

void ScriptEditor::showError() {
    const auto error = game_ != nullptr ? game_->error() : std::nullopt;
    const int line = error && error->script == shown_ ? error->line : 0;
    code_->setErrorLine(line);
    const QString advice = ScriptError::adviceFor(code_->document()->findBlockByNumber(line - 1).text());
    errorText_->setText(!error             ? QString()
                        : advice.isEmpty() ? error->toString()
                                           : error->toString() + u'\n' + advice);
    errorText_->setVisible(error.has_value());
}

void ScriptEditor::showHelp(const Help& help) {
    help_->setEnabled(help.entry != nullptr);
    help_->setText(help.entry != nullptr ? help.toHtml()
                                         : tr("Ctrl+Space offers words, and Tab takes the first."));
}

void ScriptEditor::toggleManual(const QString& page) {
    if (manual_ == nullptr) {
        manual_ = new ManualView(ManualView::Width::Narrow);
        new LuaHighlighter(manual_->document(), LuaHighlighter::Scope::CodeBlocks);
        manual_->hide();
        columns_->addWidget(manual_);
        columns_->setSizes({width() / 2, width() / 2});
        connect(manual_, &ManualView::moved, this, &ScriptEditor::tickManualActions);
    }
    manual_->setVisible(manual_->isHidden() || manual_->address().path() != page);
    code_->setLineWrapMode(manual_->isHidden() ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
    // Where a line lies depends on the pane's width.
    columns_->refresh();
    code_->ensureCursorVisible();
    if (manual_->address().path() != page)
        manual_->open(QUrl(page));
    if (const Help help = code_->helpAtCursor(); help.entry != nullptr && page == kReferencePage)
        scrollTo(*help.entry, *manual_);
    tickManualActions();
}

void ScriptEditor::tickManualActions() {
    tutorial_->setChecked(!manual_->isHidden() && manual_->address().path() == kTutorialPage);
    reference_->setChecked(!manual_->isHidden() && manual_->address().path() == kReferencePage);
}

void ScriptEditor::toggleLink() {
    auto [name, script, editorData] = document().chosen<Script>();
    if (!std::exchange(script.file, {}).isEmpty()) {
        std::ignore = document().edit(script, tr("Unlink"));
        return;
    }
    const QString packPath = document().path();
    if (packPath.isEmpty())
        return emit document().notice(
            tr("Save the pack first, so that the script's file can lie beside it."));

    // An existing file is read, not replaced.
    const QDir folder = QFileInfo(packPath).dir();
    QFileDialog dialog(this, tr("Choose a file to follow, or name a new one"),
                       folder.filePath(name + u".lua"_s), tr("Lua scripts (*.lua)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix(u"lua"_s);
    dialog.setLabelText(QFileDialog::Accept, tr("Link"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        script.file = folder.relativeFilePath(dialog.selectedFiles().first());
        if (const QString path = orFail(linkedPath(packPath, script.file)); !holdsData(path))
            orFail(writeFile(path, script.source.toUtf8() + '\n'));
        script.source = orFail(readLinkedSource(packPath, script.file));
        std::ignore = document().edit(script, tr("Link to a file"));
    } catch (const Failure& failure) {
        emit document().notice(failure.problem.toString());
    }
}

} // namespace brick::editor
