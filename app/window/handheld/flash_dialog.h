#pragma once

#include "handheld/host/flashing.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace brick::app {

/// Picks the firmware, and says what it will replace.
class FlashDialog : public QDialog {
    Q_OBJECT

public:
    /// If `drive` is given, no other can be chosen.
    FlashDialog(const handheld::Board& board, const std::optional<handheld::Port>& port, const QString& drive,
                QWidget* parent);

    /// Once it has been accepted.
    const handheld::FlashPlan& plan() const { return plan_; }

private:
    void chooseFile();
    void chooseDrive();
    Result<handheld::Firmware> chosenFirmware() const;
    void updatePlan();

    const handheld::Board& board_;
    handheld::FlashPlan plan_;
    bool hasFixedDrive_;
    QFormLayout* form_;
    QComboBox* firmware_;
    QLineEdit* drive_;
    QLabel* summary_;
    QPushButton* flashButton_;
};

} // namespace brick::app
