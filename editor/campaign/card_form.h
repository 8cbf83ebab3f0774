#pragma once

#include "editor/document/document.h"

#include <QGroupBox>

class QPlainTextEdit;

namespace brick::editor {

class NameCombo;

/// The text and the picture of one card.
class CardForm : public QGroupBox {
    Q_OBJECT

public:
    explicit CardForm(const QString& title);

    void showCard(const PackView& pack, const Card& card);

signals:
    void edited(const brick::Card& card, brick::editor::Step step);

private:
    Card card_;
    QPlainTextEdit* text_;
    NameCombo* picture_;
};

} // namespace brick::editor
