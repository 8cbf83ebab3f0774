#pragma once

#include "support/theme/widgets.h"

namespace brick::app {

/// Tells the user something without stopping their work. It lies over the foot of `parent`, so that nothing
/// moves under the mouse, and stays until it is closed.
class NoticeBar : public theme::Notice {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget& parent);

    /// Plain text. It goes under any that is still showing.
    void tell(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
};

} // namespace brick::app
