#pragma once

// The few parts that pages are built from, beside Qt's own.

#include "support/theme/theme.h"

#include <QLabel>

class QHBoxLayout;
class QPushButton;

namespace brick::theme {

/// Fills a push button, a tool button or a tab bar's current tab with the accent. One to a view; a dialog's
/// default button has it already.
void setPrimary(QWidget& widget, bool isPrimary = true);
bool isPrimary(const QWidget* widget);

enum class Heading { Page, Section };

QFont headingFont(QFont font, Heading level);
// These two show plain text.
QLabel* makeHeading(const QString& text, Heading level = Heading::Section);
/// For hints and captions. It wraps.
QLabel* makeMutedLabel(const QString& text = {});

/// Plain text in the colour of a tone, whatever the theme.
class ToneLabel : public QLabel {
public:
    explicit ToneLabel(Tone tone, const QString& text = {});
    void setTone(Tone tone);

protected:
    void changeEvent(QEvent* event) override;

private:
    Tone tone_;
};

/// A raised panel, to which you give a layout. A QGroupBox is the same with a title.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A tinted strip of plain text that wraps, with any buttons at its end.
class Notice : public QWidget {
public:
    explicit Notice(Tone tone = Tone::Info, QWidget* parent = nullptr);

    void setTone(Tone tone);
    void setText(const QString& text) { label_->setText(text); }
    QString text() const { return label_->text(); }
    /// A click does not take the focus, which would pause a game.
    QPushButton* addButton(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
    QLabel* label_;
    QHBoxLayout* row_;
};

} // namespace brick::theme
