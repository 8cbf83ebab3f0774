#pragma once

#include "app/window/help/manual.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace brick::editor {
class ManualView;
}

namespace brick::app {

/// The manual beside its contents, which a search replaces with what it finds.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget& parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QStringList words() const;
    void fillList();
    void openItem(const QTreeWidgetItem* item);
    void followView();

    QList<ManualSection> manual_ = readManual();
    QLineEdit* search_;
    QLabel* nothingFound_;
    QTreeWidget* list_;
    editor::ManualView* view_;
};

} // namespace brick::app
