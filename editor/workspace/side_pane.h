#pragma once

#include "editor/document/document.h"

#include <QPointer>
#include <QSplitter>

class QBoxLayout;
class QPushButton;

namespace brick::editor {

class Fold;
class FoldPage;
class LivePhone;
class ProblemList;

/// The live phone, over the current editor's panels and the problems.
class SidePane : public QSplitter {
    Q_OBJECT

public:
    SidePane(Document& document, LivePhone& phone);

    ProblemList& problems() const { return *problems_; }
    /// Hidden while there are none.
    Fold& problemPanel() const { return *problemPanel_; }
    Fold& choicePanel() const { return *choicePanel_; }
    QPushButton& trialButton() const { return *trialButton_; }

    /// Null for an editor that has none.
    void showPanels(QWidget* panels);
    /// The problems if there are any, or else the first panel.
    void focusFirstPanel();
    /// In a trial the phone has the pane to itself.
    void setTrial(bool isTrial);

private:
    QWidget* makeChoices();
    void followDocument();

    Document& document_;
    LivePhone& phone_;
    QPushButton* trialButton_;
    QBoxLayout* underPhone_;
    FoldPage* page_;
    Fold* choicePanel_;
    QWidget* gamePanel_ = nullptr;
    QPointer<QWidget> panels_;
    ProblemList* problems_;
    Fold* problemPanel_;
};

} // namespace brick::editor
