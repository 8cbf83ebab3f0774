#pragma once

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QPlainTextEdit;

namespace brick::app {

/// A board's port, and its log, which is folded away.
class PortBar : public QWidget {
    Q_OBJECT

public:
    PortBar();

    /// What is typed or picked.
    QString port() const;
    void setPort(const QString& path);
    /// The ports are offered, but none is picked for the user.
    void setPortList(const QStringList& paths);
    bool isPortListed() const;
    /// A simulated board's port cannot be changed.
    void setState(bool isConnected, bool isBusy, bool isSimulated);

    void log(const QString& line);
    void logFromBoard(const QString& line);

signals:
    void portEdited();
    void connectClicked();
    void disconnectClicked();

private:
    void makeLogFollow();

    QWidget* portRow_;
    QComboBox* port_;
    QAbstractButton* connectButton_;
    QPlainTextEdit* log_;
    bool isConnected_ = false;
    /// False while the user has scrolled away from the log's end.
    bool isLogFollowing_ = true;
};

} // namespace brick::app
