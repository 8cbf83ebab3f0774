#pragma once

#include "app/window/device/guide.h"

namespace brick::app {

/// Goes through a device's checks, and shows advice for one that fails.
class CheckList : public DeviceCard {
    Q_OBJECT

public:
    struct Check {
        QString name;
        QString question;
        /// What the user should see, or work with. May be null.
        QWidget* aid = nullptr;
        /// What may be wrong, as the user would put it.
        QList<Offer> symptoms;
    };

    CheckList();

    /// Forgets all results.
    void start(const QList<Check>& checks);
    int current() const { return current_; }
    bool isFinished() const { return current_ == checks_.size(); }
    /// The names of the checks that were skipped.
    QStringList failures() const;

    void pass() { finishCheck(Health::Good); }
    void skip() { finishCheck(Health::Warning); }
    /// The check stays current, so that the user sees when it is mended.
    void advise(const QString& advice);
    /// One that answers with `advice`.
    Offer symptom(const QString& text, const QString& advice);

signals:
    /// Another check has become current.
    void moved();

private:
    void finishCheck(Health result);
    void showCurrent();

    QList<Check> checks_;
    /// What was advised for the checks that were skipped.
    QStringList openAdvice_;
    int current_ = 0;
    StepRow* row_ = nullptr;
    DeviceLabel* question_ = new DeviceLabel(DeviceLabel::Kind::Heading);
    DeviceLabel* verdict_ = new DeviceLabel(DeviceLabel::Kind::Title);
    QBoxLayout* aids_;
    std::array<DeviceButton*, 3> symptoms_{};
    DeviceCard* adviceCard_ = new DeviceCard;
    DeviceLabel* advice_ = new DeviceLabel(DeviceLabel::Kind::Body);
};

} // namespace brick::app
