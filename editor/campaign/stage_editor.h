#pragma once

#include "editor/widgets/asset_editor.h"

class QComboBox;
class QSpinBox;

namespace brick::editor {

class CardForm;
class NameCombo;
class SolutionPanel;

/// The stage's board with its solution, over its rules and its cards.
class StageEditor : public AssetEditor {
    Q_OBJECT

public:
    explicit StageEditor(Document& document);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeGameBox();
    QWidget* makeGoalBox();
    QWidget* makeLookBox();
    NameCombo* makeNameField(const QString& label, AssetKind kind, QString Stage::*name,
                             const QString& noneLabel = {});
    QSpinBox* makeNumberField(int lowest, int highest, void (*set)(StageRules&, int));
    CardForm* makeCardForm(const QString& title, Card Stage::*card);
    void change(const std::function<void(Stage&)>& edit, Step step = Step::Single);
    void openMaze();

    SolutionPanel* solution_;
    QWidget* board_;
    QList<std::pair<NameCombo*, QString Stage::*>> names_;
    QList<std::pair<CardForm*, Card Stage::*>> cards_;
    QComboBox* goal_ = nullptr;
    QSpinBox* level_ = nullptr;
    QSpinBox* target_ = nullptr;
    QSpinBox* stepLimit_ = nullptr;
};

} // namespace brick::editor
