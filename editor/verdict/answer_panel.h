#pragma once

#include "editor/document/document.h"
#include "support/theme/widgets.h"

#include <QTimer>

class QCheckBox;

namespace brick::editor {

/// Shows what a search in the background says of the chosen game, while that is being drawn.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    /// Nothing is painted until this is ticked.
    QCheckBox& overlayBox() const { return *overlayBox_; }

signals:
    void overlayChanged();

protected:
    /// `name` is for the labels. `button` goes under them.
    AnswerPanel(const Document& document, const QString& name, QPushButton* button);

    QPushButton& button() const { return *button_; }

    /// False if the game is as it was at the last search. Called only while the panel is seen.
    virtual bool search() = 0;
    /// Shows that there is no answer yet.
    virtual void clearAnswer() = 0;
    void showAnswer(const QString& headline, theme::Tone tone, const QString& reason);
    /// The last answer stays in view for a moment, so that the panel does not flicker during a stroke.
    bool isAnswerOld() const { return oldAnswerTimer_.isActive(); }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void searchIfSeen();

    theme::ToneLabel* headline_;
    QLabel* reason_;
    QCheckBox* overlayBox_;
    QPushButton* button_;
    QTimer oldAnswerTimer_;
};

} // namespace brick::editor
