#pragma once

#include "app/window/play/clashes.h"
#include "emulator/input/gamepads.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace brick::app {

/// Binds keyboard keys and gamepad buttons to the phone's keys and to the hot keys.
class ControlsDialog : public QDialog {
    Q_OBJECT

public:
    ControlsDialog(emulator::Preferences& preferences, const emulator::Gamepads& gamepads,
                   QList<FixedShortcut> fixed, QWidget* parent);

    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillList();
    bool isListening() const;
    void listen(QPushButton* button);
    QStringList inputsOf(const QTreeWidgetItem& row, int column) const;
    /// For the current row.
    void setInputs(int column, const QStringList& inputs);
    void bind(int column, const QString& input);
    void refresh();

    emulator::Preferences& preferences_;
    const emulator::Gamepads& gamepads_;
    QList<FixedShortcut> fixed_;
    /// Only its bindings count.
    emulator::Options edited_;
    QTreeWidget* list_;
    /// These two stay down while they wait for a key or button.
    QPushButton* change_;
    QPushButton* add_;
    QPushButton* clear_;
    QLabel* clashes_;
    QLabel* status_;
    /// What the last binding took away from another phone key.
    QString sideEffect_;
};

} // namespace brick::app
