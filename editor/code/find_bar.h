#pragma once

#include "editor/code/code_view.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace brick::editor {

/// Finds and replaces in a CodeView. It is hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeView& code);

    /// Starts with the selected text.
    void open(bool replaces);
    void findNext(bool goesBack = false);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Qt::CaseSensitivity sensitivity() const;
    void find(int from, bool goesBack);
    void replace();
    void replaceAll();

    CodeView& code_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QCheckBox* matchesCase_;
    QLabel* count_;
    QList<QWidget*> replaceRow_;
};

} // namespace brick::editor
