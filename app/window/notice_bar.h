#pragma once

#include "support/theme/widgets.h"

namespace brick::app {

/// Tells the user something without stopping the game. It stays until it is closed.
class NoticeBar : public theme::Notice {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Plain text. It goes under any that is still showing.
    void tell(const QString& message);
};

} // namespace brick::app
