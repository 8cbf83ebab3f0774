#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QPlainTextEdit;

namespace brick::editor {

class Fold;
class NameCombo;

/// The text and the picture of one card.
class CardForm : public QWidget {
    Q_OBJECT

public:
    explicit CardForm(const QString& title);

    void showCard(const PackView& pack, const Card& card);
    /// A panel that holds this form, and shows the card's first words while it is folded. Call it first.
    Fold* folded(const QString& key);

signals:
    void edited(const brick::Card& card, brick::editor::Step step);

private:
    Card card_;
    Fold* fold_ = nullptr;
    QPlainTextEdit* text_;
    NameCombo* picture_;
};

} // namespace brick::editor
