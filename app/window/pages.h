#pragma once

#include <QWidget>

#include <functional>

class QMainWindow;
class QMenu;
class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace brick::app {

class NoticeBar;

/// The window's central widget: one page at a time under any bars, with tabs in the menu bar.
class Pages : public QWidget {
    Q_OBJECT

public:
    // In the order in which they are added, which is that of their tabs. The numbers are their Ctrl keys.
    static constexpr int kPacks = 0;
    static constexpr int kPlay = 1;
    static constexpr int kDesign = 2;
    static constexpr int kCube = 3;
    static constexpr int kDevices = 4;

    /// Each page gets an item in `menu`.
    Pages(QMainWindow& window, QMenu& menu);

    /// `build` is called when the page is first opened.
    void add(const QString& title, std::function<QWidget*()> build);
    void open(int index);
    /// -1 until one is opened.
    int current() const { return current_; }
    QWidget* currentWidget() const;

    QWidget& tabs() const;

    void addBar(QWidget* bar);
    /// Shows plain text in a bar, or on the Play page by the phone.
    void tell(const QString& message);

signals:
    void aboutToChange();
    void changed(int index);

private:
    struct Page {
        std::function<QWidget*()> build;
        QWidget* widget = nullptr;
    };

    QStringList takeUnreadNotices();

    QMenu& menu_;
    QVBoxLayout* column_;
    QStackedWidget* stack_;
    QTabBar* tabs_;
    NoticeBar* notice_ = nullptr;
    std::vector<Page> pages_;
    int current_ = -1;
};

} // namespace brick::app
