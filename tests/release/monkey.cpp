#include "tests/release/monkey.h"

#include "app/window/device/port_bar.h"
#include "support/literals.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QWindow>

namespace brick::test {
namespace {

constexpr std::array kCommonKeys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,
                                 Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Space,
                                 Qt::Key_Tab,    Qt::Key_Delete, Qt::Key_Period, Qt::Key_Z};
constexpr std::array<Qt::KeyboardModifiers, 6> kModifiers{
    Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier, Qt::NoModifier};

} // namespace

Monkey::Monkey(app::MainWindow& window, SimulatedBoard& board, QString folder, std::uint32_t seed)
    : window_(window), board_(board), folder_(std::move(folder)), random_(seed) {
    qApp->installEventFilter(this);
    window.pages().open(app::Pages::kDevices);
    window.findChild<app::PortBar*>()->setPort(board.port());
    window.pages().open(app::Pages::kPlay);
}

void Monkey::run(int actions) {
    actionsLeft_ = actions;
    QTimer::singleShot(0, this, &Monkey::act);
    loop_.exec();
}

bool Monkey::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && watched == window_.windowHandle()) {
        event->ignore();
        return true;
    }
    // A port that it typed could be a real device's.
    if (auto* bar = qobject_cast<app::PortBar*>(watched); bar != nullptr && event->type() == QEvent::Show)
        bar->findChild<QComboBox*>()->setEnabled(false);
    if (event->type() == QEvent::Show && qobject_cast<QDialog*>(watched) != nullptr)
        ++tally[QLatin1String(watched->metaObject()->className())];
    return false;
}

void Monkey::act() {
    // QTest processes events in the middle of a drag. Only a dialog's own loop may start another action.
    const int loopLevel = thread()->loopLevel();
    if (loopLevel == busyLoopLevel_) {
        QTimer::singleShot(0, this, &Monkey::act);
        return;
    }
    const QScopedValueRollback busy(busyLoopLevel_, loopLevel);
    QWidget* top = QApplication::activePopupWidget();
    if (top == nullptr)
        top = QApplication::activeModalWidget();
    if (actionsLeft_ <= 0 && top == nullptr)
        return loop_.quit();
    // Before acting, since an action may not return until a dialog has been answered. Now and then it waits,
    // so that games and transfers get on.
    QTimer::singleShot(below(200) == 0 ? 200 : 0, this, &Monkey::act);

    if (actionsLeft_-- <= 0)
        top->close();
    else if (auto* dialog = qobject_cast<QFileDialog*>(top))
        answer(*dialog);
    else
        actOn(top != nullptr ? *top : window_);
}

void Monkey::actOn(QWidget& top) {
    const int choice = below(200);
    if (&top != &window_ && choice < 20) {
        top.close();
    } else if (choice < 100) {
        typeKey(top);
    } else if (choice < 176 || &top != &window_) {
        useMouse(top);
    } else if (choice < 194) {
        triggerAction();
    } else if (choice < 196) {
        dropFile();
    } else if (choice < 198) {
        window_.pages().open(anyOf(
            std::array{app::Pages::kPlay, app::Pages::kDesign, app::Pages::kDesign, app::Pages::kDevices}));
        window_.activateWindow();
    } else if (choice < 199) {
        window_.resize(300 + below(1100), 300 + below(500));
    } else if (!isPlugged_ || below(4) == 0) {
        pullCable();
    }
}

void Monkey::typeKey(QWidget& top) {
    const std::array keys{anyOf(kCommonKeys), anyOf(kCommonKeys), Qt::Key(Qt::Key_A + below(26)),
                          Qt::Key(Qt::Key_0 + below(10)),
                          below(3) == 0 ? Qt::Key(Qt::Key_F1 + below(12)) : Qt::Key_Down};
    ++tally[u"keys"_s];
    QTest::keyEvent(below(10) == 0 ? QTest::Press : QTest::Click, top.windowHandle(), anyOf(keys),
                    anyOf(kModifiers));
}

void Monkey::useMouse(QWidget& top) {
    const QPointer<QWindow> window = top.windowHandle();
    const QPoint from(below(top.width()), below(top.height()));
    const Qt::MouseButton button = below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
    ++tally[u"clicks and drags"_s];
    QTest::mousePress(window, button, {}, from);
    QPoint at = from;
    for (int moves = below(2) * below(4); moves > 0 && window; --moves) {
        at += QPoint(below(161) - 80, below(161) - 80);
        QTest::mouseMove(window, at);
        if (window && below(20) == 0)
            QTest::keyClick(window, Qt::Key_Z, Qt::ControlModifier);
    }
    if (window)
        QTest::mouseRelease(window, button, {}, at);
}

void Monkey::triggerAction() {
    QList<QAction*> actions;
    const std::function<void(QWidget&)> collect = [&](QWidget& menu) {
        for (QAction* action : menu.actions()) {
            if (!action->isVisible() || !action->isEnabled() || action->isSeparator())
                continue;
            if (QMenu* submenu = action->menu()) {
                emit submenu->aboutToShow();
                collect(*submenu);
            } else {
                actions += action;
            }
        }
    };
    collect(*window_.menuWidget());
    ++tally[u"menu items"_s];
    anyOf(actions)->trigger();
}

QString Monkey::anyFile() {
    return anyOf(QDir(folder_).entryInfoList(QDir::Files, QDir::Name)).filePath();
}

void Monkey::dropFile() {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(anyFile())});
    const QPoint at = window_.rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    ++tally[u"drops"_s];
    QApplication::sendEvent(&window_, &enter);
    QApplication::sendEvent(&window_, &drop);
}

void Monkey::answer(QFileDialog& dialog) {
    auto* name = dialog.findChild<QLineEdit*>(u"fileNameEdit"_s);
    if (below(4) == 0 || dialog.fileMode() == QFileDialog::Directory)
        return dialog.reject();
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    name->setText(saves ? folder_ + u"/salida número %1"_s.arg(below(3)) : anyFile());
    QTest::keyClick(name, Qt::Key_Return);
}

void Monkey::pullCable() {
    isPlugged_ = !isPlugged_;
    ++tally[u"plugs and unplugs"_s];
    board_.command(isPlugged_ ? u"plug"_s : u"unplug"_s);
}

} // namespace brick::test
