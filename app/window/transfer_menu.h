#pragma once

#include "editor/import/transfers.h"

namespace brick::app {

class MainWindow;

/// Import and Export in the File menu, and whatever is dropped or pasted that is not a pack.
class TransferMenu : public QObject {
    Q_OBJECT

public:
    explicit TransferMenu(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paste();

    editor::Transfers* transfers_;
};

} // namespace brick::app
