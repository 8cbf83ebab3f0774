#pragma once

#include "editor/code/code_view.h"
#include "editor/code/live_game.h"
#include "editor/widgets/asset_editor.h"

class QComboBox;
class QLabel;
class QSplitter;

namespace brick::editor {

class FindBar;
class ManualView;

/// The code over its console, with the manual beside it on request.
class ScriptEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit ScriptEditor(Document& document);

    /// Shows the game's errors, and what it prints.
    void watch(const LiveGame& game);
    CodeView& code() const { return *code_; }

    /// The row is the line, from 1.
    void pointAt(Point cell) override { code_->goToLine(cell.y); }

protected:
    void refresh() override;

private:
    QWidget* makeTools();
    void storeSource();
    void showError();
    void showHelp(const Help& help);
    void toggleManual(const QString& page);
    void tickManualActions();
    void toggleLink();

    CodeView* code_;
    FindBar* findBar_;
    QLabel* help_;
    QLabel* errorText_;
    QLabel* linkText_;
    QComboBox* frameRate_;
    QAction* link_ = nullptr;
    QAction* tutorial_ = nullptr;
    QAction* reference_ = nullptr;
    ManualView* manual_ = nullptr;
    QPlainTextEdit* console_;
    QSplitter* columns_;
    const LiveGame* game_ = nullptr;
    /// The name of the script in the view.
    QString shown_;
};

} // namespace brick::editor
