#pragma once

#include "core/link/messages.h"

#include <QWidget>

class QFormLayout;

namespace brick::handheld {
class Tether;
}

namespace brick::app {

/// Sliders for the board's own settings. Each move is applied and stored at once.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    enum class Rows { Contrast, All };

    SettingsForm(handheld::Tether& tether, Rows rows);

    QFormLayout& form() const { return *form_; }

private:
    void addSlider(const QString& name, std::uint8_t link::Settings::*field, int maximum);

    handheld::Tether& tether_;
    QFormLayout* form_;
};

} // namespace brick::app
