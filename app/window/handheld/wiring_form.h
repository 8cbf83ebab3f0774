#pragma once

#include "handheld/wiring/wiring.h"

#include <QScrollArea>

class QComboBox;
class QFormLayout;

namespace brick::app {

/// Edits which pin does what. The result may be invalid.
class WiringForm : public QScrollArea {
    Q_OBJECT

public:
    WiringForm();

    void setWiring(const handheld::Wiring& wiring);

signals:
    void edited(const brick::handheld::Wiring& wiring);

private:
    template <auto field>
    QComboBox* addChoice(const QString& name, const QStringList& values);
    void showPin(handheld::PinRole role);

    QFormLayout* form_;
    handheld::Wiring wiring_;
    QComboBox* display_;
    QComboBox* rotation_;
    QComboBox* polarity_;
    QComboBox* power_;
    std::array<QComboBox*, handheld::kPinRoleCount> pins_{};
};

} // namespace brick::app
