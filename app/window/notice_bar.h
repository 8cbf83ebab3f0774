#pragma once

#include <QFrame>

class QLabel;

namespace brick::app {

/// Tells the user something without stopping the game. It stays until it is closed.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Plain text. It goes under any that is still showing.
    void tell(const QString& message);

private:
    QLabel* label_;
};

} // namespace brick::app
