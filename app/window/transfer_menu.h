#pragma once

#include "editor/import/transfers.h"

class QMenu;

namespace brick::app {

/// Import and Export in the File menu, and a paste that nothing else in the window takes.
class TransferMenu : public QObject {
    Q_OBJECT

public:
    TransferMenu(QWidget& window, QMenu& menu, editor::Transfers& transfers);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paste();

    editor::Transfers* transfers_;
};

} // namespace brick::app
