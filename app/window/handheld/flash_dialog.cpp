#include "app/window/handheld/flash_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace brick::app {
namespace {

constexpr int kBoardRole = Qt::UserRole;
constexpr int kFileRole = Qt::UserRole + 1;
constexpr int kDriveRow = 1;

QLayout* sideBySide(QWidget* field, QPushButton* button) {
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    button->setAutoDefault(false);
    return row;
}

} // namespace

FlashDialog::FlashDialog(const handheld::Board& board, const std::optional<handheld::Port>& port,
                         const QString& drive, QWidget* parent)
    : QDialog(parent), board_(board), plan_{.port = port, .drive = drive}, hasFixedDrive_(!drive.isEmpty()),
      form_(new QFormLayout), firmware_(new QComboBox), drive_(new QLineEdit), summary_(new QLabel) {
    setWindowTitle(tr("Flash firmware"));
    for (const QString& name : handheld::knownBoards())
        firmware_->addItem(handheld::describePreset(name), name);
    if (board.isConnected() && board.info().wiring && firmware_->findData(board.info().board) < 0)
        firmware_->addItem(tr("The wiring that the board has now"), board.info().board);
    // The wrong pins can harm a board, so a blank one gets no guess.
    firmware_->setPlaceholderText(tr("Choose your hardware"));
    firmware_->setCurrentIndex(board.isConnected() ? firmware_->findData(board.info().board) : -1);
    firmware_->setAccessibleName(tr("Firmware"));
    drive_->setAccessibleName(tr("Drive"));
    drive_->setPlaceholderText(tr("The RPI-RP2 drive is found by itself"));
    summary_->setTextFormat(Qt::PlainText);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    summary_->setWordWrap(true);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(7 * fontMetrics().lineSpacing());

    auto* fileButton = new QPushButton(tr("&UF2 file…"));
    auto* driveButton = new QPushButton(tr("F&older…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    flashButton_ = buttons->addButton(tr("&Flash"), QDialogButtonBox::AcceptRole);
    form_->addRow(tr("Firmware:"), sideBySide(firmware_, fileButton));
    form_->addRow(tr("Drive:"), sideBySide(drive_, driveButton));
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_);
    column->addWidget(summary_, 1);
    column->addWidget(buttons);

    connect(fileButton, &QPushButton::clicked, this, &FlashDialog::chooseFile);
    connect(driveButton, &QPushButton::clicked, this, &FlashDialog::chooseDrive);
    connect(firmware_, &QComboBox::currentIndexChanged, this, &FlashDialog::updatePlan);
    connect(drive_, &QLineEdit::textChanged, this, [this](const QString& folder) { plan_.drive = folder; });
    connect(&board, &handheld::Board::greeted, this, &FlashDialog::updatePlan);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    updatePlan();
}

void FlashDialog::chooseFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose firmware"), {}, tr("Firmware (*.uf2);;All files (*)"));
    if (path.isEmpty())
        return;
    firmware_->addItem(QFileInfo(path).fileName());
    firmware_->setItemData(firmware_->count() - 1, path, kFileRole);
    firmware_->setCurrentIndex(firmware_->count() - 1);
}

void FlashDialog::chooseDrive() {
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose the RPI-RP2 drive"));
        !folder.isEmpty())
        drive_->setText(folder);
}

Result<handheld::Firmware> FlashDialog::chosenFirmware() const {
    if (firmware_->currentIndex() < 0)
        return Problem{
            tr("Say which hardware this is, or choose a file. If you are not sure, “Build a handheld” on "
               "the Devices page shows each with a picture.")};
    if (const QString file = firmware_->currentData(kFileRole).toString(); !file.isEmpty())
        return handheld::readFirmwareFile(file);
    const QString name = firmware_->currentData(kBoardRole).toString();
    return handheld::knownBoards().contains(name) ? handheld::bundledFirmware(name)
                                                  : handheld::firmwareUpdateFor(board_.info());
}

void FlashDialog::updatePlan() {
    const auto firmware = chosenFirmware();
    plan_.firmware = firmware ? *firmware : handheld::Firmware();
    if (board_.isConnected())
        plan_.port = board_.port();
    flashButton_->setEnabled(bool(firmware));
    form_->setRowVisible(kDriveRow,
                         firmware && !hasFixedDrive_ && !handheld::goesOverSerial(board_, *firmware));
    summary_->setText(firmware ? handheld::describePlan(plan_, board_) : firmware.problem().toString());
}

} // namespace brick::app
