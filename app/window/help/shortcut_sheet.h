#pragma once

#include "app/window/help/shortcut_list.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace brick::app {

/// The keys of one group at a time, or of all that match a search.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(QList<ShortcutGroup> groups, QWidget& parent);

private:
    void fillRows();

    QList<ShortcutGroup> groups_;
    QLineEdit* search_;
    QListWidget* titles_;
    QTreeWidget* rows_;
};

} // namespace brick::app
