#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace brick::app {

/// Plain text that floats by the phone, clear of its dots. It never moves the phone or takes the focus.
class PhoneNotices : public QWidget {
    Q_OBJECT

public:
    explicit PhoneNotices(QWidget* parent);

    /// It stays at the foot of `area`, which is in its parent's coordinates.
    void setArea(const QRect& area);

    /// Stays until it is closed.
    void tell(const QString& message);
    /// The answer to something that the player just did. It goes once there has been time to read it.
    void announce(const QString& message);
    /// Removes and gives what tell() was given and is still showing, oldest first.
    QStringList takeUnread();

signals:
    void shownChanged(bool isShown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    QStringList unread_;
    QString announcement_;
    QTimer announcementTimer_;
    QRect area_;
    QLabel* label_;
    /// For text that does not fit.
    QToolButton* more_;
    QToolButton* dismiss_;
};

} // namespace brick::app
