#pragma once

#include "app/window/device/controls.h"

class QProgressBar;

namespace brick::app {

/// The job that is running, the one that has failed, or the report of the last.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar();

    void setBusy(bool isBusy);
    /// `total` is zero when there is no telling how long it will take.
    void showProgress(const QString& stage, int done, int total);
    /// An empty `text` takes it away. Gives true if the failure is new.
    bool showFailure(const QString& title, const QString& text);
    void showMessage(const QString& message, bool isError = false);
    /// Shows only what has something to say. Call it after a move to another parent, which hides it.
    void arrange();

signals:
    void cancelClicked();
    void retryClicked();
    void dismissClicked();

private:
    void makeProgressCard();
    void makeFailureCard();
    void makeMessageCard();

    DeviceCard* progressCard_ = new DeviceCard;
    DeviceLabel* stage_ = new DeviceLabel(DeviceLabel::Kind::Heading);
    QProgressBar* progress_;
    DeviceCard* failureCard_ = new DeviceCard;
    DeviceLabel* failureTitle_ = new DeviceLabel(DeviceLabel::Kind::Heading);
    DeviceLabel* failure_ = new DeviceLabel(DeviceLabel::Kind::Body);
    DeviceCard* messageCard_ = new DeviceCard;
    DeviceLabel* message_ = new DeviceLabel(DeviceLabel::Kind::Body);
    bool isBusy_ = false;
};

} // namespace brick::app
