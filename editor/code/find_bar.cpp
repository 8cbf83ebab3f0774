#include "editor/code/find_bar.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace brick::editor {

FindBar::FindBar(CodeView& code)
    : code_(code), wanted_(new QLineEdit), replacement_(new QLineEdit),
      matchesCase_(new QCheckBox(tr("Match case"))), count_(new QLabel) {
    const auto button = [this](const QString& text, auto action) {
        auto* made = new QPushButton(text);
        connect(made, &QPushButton::clicked, this, action);
        return made;
    };
    for (const auto& [field, name] : {std::pair{wanted_, tr("Find")}, {replacement_, tr("Replace with")}}) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
    }
    replaceRow_ = {replacement_, button(tr("Replace"), &FindBar::replace),
                   button(tr("Replace all"), &FindBar::replaceAll)};
    const QList<QWidget*> findRow{wanted_, button(tr("Next"), [this] { findNext(); }),
                                  button(tr("Previous"), [this] { findNext(true); }), matchesCase_, count_};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int column = 0; column < findRow.size(); ++column) {
        grid->addWidget(findRow[column], 0, column);
        if (column < replaceRow_.size())
            grid->addWidget(replaceRow_[column], 1, column);
    }
    setTabOrder(wanted_, replacement_);

    const auto findFromHere = [this] { find(code_.textCursor().selectionStart(), false); };
    connect(wanted_, &QLineEdit::textEdited, this, findFromHere);
    connect(matchesCase_, &QCheckBox::toggled, this, findFromHere);
    connect(wanted_, &QLineEdit::returnPressed, this, [this] { findNext(); });
    connect(replacement_, &QLineEdit::returnPressed, this, &FindBar::replace);
    hide();
}

void FindBar::open(bool replaces) {
    if (const QString selected = code_.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        wanted_->setText(selected);
    for (QWidget* widget : std::as_const(replaceRow_))
        widget->setVisible(replaces);
    count_->clear();
    code_.markMatches(wanted_->text(), sensitivity());
    show();
    wanted_->selectAll();
    wanted_->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    code_.markMatches({});
    code_.setFocus();
    hide();
}

Qt::CaseSensitivity FindBar::sensitivity() const {
    return matchesCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::findNext(bool goesBack) {
    find(goesBack ? code_.textCursor().selectionStart() - 1 : code_.textCursor().selectionEnd(), goesBack);
}

void FindBar::find(int from, bool goesBack) {
    const QString source = code_.source();
    const QString wanted = wanted_->text();
    code_.markMatches(wanted, sensitivity());
    if (wanted.isEmpty())
        return count_->clear();
    const auto search = [&](qsizetype start) {
        return goesBack ? source.lastIndexOf(wanted, start, sensitivity())
                        : source.indexOf(wanted, start, sensitivity());
    };
    const qsizetype at = search(from) >= 0 ? search(from) : search(goesBack ? -1 : 0);
    if (at < 0)
        return count_->setText(tr("Not found"));
    count_->setText(tr("%1 of %2")
                        .arg(source.left(at).count(wanted, sensitivity()) + 1)
                        .arg(source.count(wanted, sensitivity())));
    QTextCursor cursor = code_.textCursor();
    cursor.setPosition(int(at));
    cursor.setPosition(int(at + wanted.size()), QTextCursor::KeepAnchor);
    code_.setTextCursor(cursor);
}

void FindBar::replace() {
    if (!wanted_->text().isEmpty() &&
        code_.textCursor().selectedText().compare(wanted_->text(), sensitivity()) == 0)
        code_.insertAsStep(replacement_->text());
    findNext();
}

void FindBar::replaceAll() {
    if (wanted_->text().isEmpty() || code_.isReadOnly())
        return;
    QString source = code_.source();
    const int line = code_.textCursor().blockNumber() + 1;
    count_->setText(tr("Replaced: %1").arg(source.count(wanted_->text(), sensitivity())));
    code_.selectAll();
    code_.insertAsStep(source.replace(wanted_->text(), replacement_->text(), sensitivity()));
    code_.goToLine(line);
    replacement_->setFocus();
}

} // namespace brick::editor
