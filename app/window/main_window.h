#pragma once

#include "app/window/launch.h"
#include "app/window/play_page.h"
#include "app/window/services.h"

#include <QMainWindow>
#include <QMimeData>

class QStackedWidget;
class QTabBar;

namespace brick::app {

class NoticeBar;
class Tethering;

/// A menu bar and a stack of pages. Each feature is an object of its own, which the constructor attaches.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    static constexpr int kPlayPage = 0;
    static constexpr int kDesignPage = 1;

    MainWindow(Services& services, const Launch& launch);
    ~MainWindow() override;

    Services& services() { return services_; }
    emulator::Emulator& emulator() { return services_.emulator(); }
    emulator::Preferences& preferences() { return services_.preferences(); }
    editor::Document& document() { return services_.document(); }
    PlayPage& playPage() { return *playPage_; }
    emulator::PhoneWidget& phone() { return playPage_->phone(); }

    /// Quit is added to the File menu last of all.
    QMenu& fileMenu() { return *fileMenu_; }
    QMenu& viewMenu() { return *viewMenu_; }
    QMenu& gameMenu() { return *gameMenu_; }
    /// Goes before `next`, or else before Help.
    QMenu& addMenu(const QString& title, QMenu* next = nullptr);

    /// `build` is called when the page is first shown, and the window grows to its size hint. Gives its
    /// index.
    int addPage(const QString& title, std::function<QWidget*()> build);
    void showPage(int index);
    int currentPage() const;

    /// Shows plain text in a bar above the page.
    void tell(const QString& message);

signals:
    void pageChanged(int index);
    /// Something was dropped or pasted that only an importer can read. `data` lasts only as long as the call.
    void foreignData(const QMimeData* data);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Page {
        std::function<QWidget*()> build;
        QWidget* widget = nullptr;
    };

    void restoreSize(const Launch& launch);
    void fitPhone();

    Services& services_;
    PlayPage* playPage_;
    QStackedWidget* stack_;
    QTabBar* tabs_;
    NoticeBar* notice_ = nullptr;
    std::vector<Page> pages_;
    QMenu* fileMenu_;
    QMenu* viewMenu_;
    QMenu* gameMenu_;
    QMenu* helpMenu_;
    /// Destroyed before the handheld's session, which belongs to a child.
    std::unique_ptr<Tethering> tethering_;
};

} // namespace brick::app
