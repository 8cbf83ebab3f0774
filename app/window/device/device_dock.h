#pragma once

#include <QDockWidget>

class QComboBox;
class QLabel;
class QMainWindow;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace brick::app {

/// The panel of any board: its port, a button for each action, the running or failed job, and the log.
class DeviceDock : public QDockWidget {
    Q_OBJECT

public:
    void addTo(QMainWindow& window);

    /// What is typed or picked.
    QString port() const;
    void setPort(const QString& path);

    void showProgress(const QString& stage, int done, int total);
    void logFromBoard(const QString& line);

signals:
    void connectClicked();
    void disconnectClicked();
    void cancelClicked();
    void retryClicked();
    void dismissClicked();

protected:
    struct State {
        bool isConnected = false;
        bool isBusy = false;
        QString title;
        QString details;
        /// Empty unless a job has failed.
        QString failureTitle;
        QString failure;
    };

    /// Each inner list is a row of buttons.
    DeviceDock(const QString& title, const QList<QList<QAction*>>& rows, QWidget* parent);

    /// The ports are offered, but none is picked for the user.
    void setPortList(const QStringList& paths);
    bool isPortListed() const;
    void showState(const State& state);
    /// It is also logged.
    void showMessage(const QString& message, bool isError = false);
    /// The line below the log, while the board is connected.
    void setStatus(const QString& text);

private:
    QLayout* makePortRow();
    QWidget* makeProgressRow();
    QWidget* makeFailurePanel();
    void makeLogFollow();
    void log(const QString& line);

    QComboBox* port_;
    QPushButton* connectButton_;
    QLabel* title_;
    QLabel* details_;
    QLabel* stage_;
    QProgressBar* progress_;
    QWidget* progressRow_ = nullptr;
    QWidget* failurePanel_ = nullptr;
    QLabel* failureTitle_;
    QLabel* failure_;
    QLabel* message_;
    QLabel* status_;
    QPlainTextEdit* log_;
    bool isConnected_ = false;
    /// False while the user has scrolled away from the log's end.
    bool isLogFollowing_ = true;
};

} // namespace brick::app
