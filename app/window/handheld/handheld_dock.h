#pragma once

#include <QDockWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace brick::handheld {
class Session;
}
namespace brick::link {
struct Status;
}

namespace brick::app {

/// Shows the board, the running or failed job and the log, and has a button for each of the Handheld menu's
/// actions.
class HandheldDock : public QDockWidget {
    Q_OBJECT

public:
    /// Each inner list is a row of buttons.
    HandheldDock(handheld::Session& session, const QList<QList<QAction*>>& rows, QWidget* parent);

    /// Makes the port that is typed or picked the session's.
    void commitPort();
    /// Fills in an empty port field, and opens nothing.
    void offerPort(const QString& path);

signals:
    void portCommitted(const QString& path);

private:
    QLayout* makePortRow();
    QWidget* makeProgressRow();
    QWidget* makeFailurePanel();
    void makeLogFollow();
    void listPorts();
    void showState();
    void showStatus(const link::Status& status);
    void showProgress(const QString& stage, int done, int total);
    void showFailure();
    void showMessage(const QString& message);
    void log(const QString& line);

    handheld::Session& session_;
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
    /// False while the user has scrolled away from the log's end.
    bool isLogFollowing_ = true;
    /// Kept while the board draws nothing.
    quint32 frameMicroseconds_ = 0;
};

} // namespace brick::app
