#include "tests/release/monkey.h"

#include "app/window/device/port_bar.h"
#include "support/literals.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWindow>

#include <cstdio>

namespace brick::test {
namespace {

constexpr std::array kCommonKeys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,     Qt::Key_Right,
                                 Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape,   Qt::Key_Space,
                                 Qt::Key_Tab,    Qt::Key_Delete, Qt::Key_Period,   Qt::Key_Z,
                                 Qt::Key_End,    Qt::Key_Home,   Qt::Key_QuoteDbl, Qt::Key_Backspace};
constexpr std::array<Qt::KeyboardModifiers, 6> kModifiers{
    Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier, Qt::NoModifier};
/// Then it goes back to the place.
constexpr int kMostActionsAway = 8;

QString describeWidget(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QString::fromLatin1(widget.metaObject()->className()).section(u"::"_s, -1) +
           (button != nullptr ? u" \"%1\""_s.arg(button->text().simplified()) : QString());
}

QString describePoint(QPoint point) {
    return u"%1,%2"_s.arg(point.x()).arg(point.y());
}

} // namespace

Monkey::Monkey(app::MainWindow& window, std::uint32_t seed, std::function<QString()> describe)
    : window_(window), random_(seed), describe_(std::move(describe)) {
    qApp->installEventFilter(this);
    // Qt's lists measure these two by the real clock.
    QApplication::setDoubleClickInterval(0);
    QApplication::setKeyboardInputInterval(std::numeric_limits<int>::max());
}

int Monkey::visit(const Place& place) {
    place_ = &place;
    actionsLeft_ = kActionsInVisit;
    // If the last visit came to nothing, a job that takes a moment may have barred the way.
    QTimer::singleShot(uses_ == 0 ? 2000 : 1, this, &Monkey::tick);
    uses_ = closings_ = 0;
    setOut();
    loop_.exec();
    return uses_;
}

bool Monkey::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && watched == window_.windowHandle()) {
        event->ignore();
        return true;
    }
    // A port that it typed could be a real device's.
    if (auto* bar = qobject_cast<app::PortBar*>(watched); bar != nullptr && event->type() == QEvent::Show)
        bar->findChild<QComboBox*>()->setEnabled(false);
    // On Windows a thread watches files, and reports whenever it likes.
    return event->type() == QEvent::MetaCall && watched->inherits("QFileSystemWatcherEngine");
}

void Monkey::tick() {
    // QTest processes events in the middle of a drag. Only a dialog's own loop may start another action.
    const int loopLevel = thread()->loopLevel();
    if (loopLevel == busyLoopLevel_)
        return QTimer::singleShot(1, this, &Monkey::tick);
    const QScopedValueRollback busy(busyLoopLevel_, loopLevel);
    QWidget* dialog = QApplication::activePopupWidget();
    if (dialog == nullptr)
        dialog = QApplication::activeModalWidget();
    if (actionsLeft_ == 0 && dialog == nullptr)
        return loop_.quit();
    // Before acting, since an action may not return until a dialog has been answered. Now and then it waits,
    // so that games and searches get on.
    QTimer::singleShot(below(40) == 0 ? 600 : 2 + below(20), this, &Monkey::tick);

    if (actionsLeft_ == 0) {
        close(*dialog);
    } else if (!travel(dialog)) {
        --actionsLeft_;
        act(dialog);
    }
}

void Monkey::close(QWidget& dialog) {
    log(u"close "_s + describeWidget(dialog));
    if (++closings_ > 2 * kActionsInVisit)
        qFatal("This dialog cannot be closed.");
    dialog.close();
}

void Monkey::setOut() {
    step_ = -1;
    actionsAway_ = 0;
    waitsLeft_ = place_->patience;
}

bool Monkey::travel(QWidget* dialog) {
    if (step_ < 0 && dialog != nullptr) {
        close(*dialog);
    } else if (step_ < 0) {
        log(u"go to "_s + place_->name);
        step_ = 0;
        closeWhatFloats(window_);
    } else if (step_ < place_->way.size()) {
        place_->way[step_++]();
    } else if (waitsLeft_ == 0 || place_->find() != nullptr) {
        waitsLeft_ = 0;
        return false;
    } else if (--waitsLeft_ == 0) {
        log(u"give up on "_s + place_->name);
        actionsLeft_ = 0;
    }
    return true;
}

void Monkey::act(QWidget* dialog) {
    QWidget* place = place_->find();
    actionsAway_ = place != nullptr ? 0 : actionsAway_ + 1;
    if (actionsAway_ == kMostActionsAway)
        setOut();
    if (auto* files = qobject_cast<QFileDialog*>(dialog))
        return answer(*files);

    QWidget& top = dialog != nullptr ? *dialog : place != nullptr ? *place->window() : window_;
    const bool isThere = place != nullptr && place->window() == &top;
    const int choice = below(200);
    if (!top.isActiveWindow() && top.windowType() != Qt::Popup) {
        log(u"activate "_s + describeWidget(top));
        top.activateWindow();
    } else if (&top != &window_ && choice < (isThere ? 4 : 20)) {
        close(top);
    } else if (choice < 84) {
        typeKey(top);
    } else if (isThere && choice < 164) {
        ++uses_;
        useMouse(*place);
    } else if (choice < 182 || &top != &window_) {
        useMouse(top);
    } else if (choice < 196) {
        triggerAction();
    } else if (choice < 199) {
        const QString file = anyFile();
        log(u"drop "_s + file);
        dropOn(window_, file);
    } else {
        const QPoint size{300 + below(1100), 300 + below(500)};
        log(u"resize to "_s + describePoint(size));
        window_.resize(size.x(), size.y());
    }
}

void Monkey::typeKey(QWidget& top) {
    const std::array keys{anyOf(kCommonKeys), anyOf(kCommonKeys), Qt::Key(Qt::Key_A + below(26)),
                          Qt::Key(Qt::Key_0 + below(10)),
                          below(3) == 0 ? Qt::Key(Qt::Key_F1 + below(12)) : Qt::Key_Down};
    const Qt::Key key = anyOf(keys);
    const Qt::KeyboardModifiers modifiers = anyOf(kModifiers);
    const bool isHeld = below(10) == 0;
    log(u"%1 %2 in %3"_s.arg(isHeld ? u"hold"_s : u"type"_s, QKeySequence(modifiers | key).toString(),
                             describeWidget(top.focusWidget() != nullptr ? *top.focusWidget() : top)));
    QTest::keyEvent(isHeld ? QTest::Press : QTest::Click, top.windowHandle(), key, modifiers);
}

/// In its window. Half of the time it picks a control first, or the small ones would seldom be hit.
QPoint Monkey::anyPointIn(QWidget& area) {
    QList<QWidget*> controls = area.findChildren<QWidget*>();
    controls.removeIf([&area](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != area.window() ||
               (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton"));
    });
    QWidget* target = controls.isEmpty() || below(2) == 0 ? &area : anyOf(controls);
    for (QWidget* holder = target; !holder->isWindow(); holder = holder->parentWidget())
        if (auto* scrolling = qobject_cast<QScrollArea*>(holder))
            scrolling->ensureWidgetVisible(target);
    const QPoint point{below(std::max(target->width(), 1)), below(std::max(target->height(), 1))};
    return target->mapTo(area.window(), point);
}

void Monkey::useMouse(QWidget& area) {
    QPoint at = anyPointIn(area);
    QWidget* top = area.window();
    QWidget* hit = top->childAt(at) != nullptr ? top->childAt(at) : top;
    const QString where = u" %1 at %2"_s.arg(describeWidget(*hit), describePoint(at));
    const int choice = below(20);
    if (choice == 0) {
        log(u"double-click"_s + where);
        return QTest::mouseDClick(hit, Qt::LeftButton, {}, hit->mapFrom(top, at));
    }
    if (choice == 1) {
        const QPoint turn(0, 120 * (below(7) - 3));
        QWheelEvent wheel(hit->mapFrom(top, at), top->mapToGlobal(at), {}, turn, {}, anyOf(kModifiers),
                          Qt::NoScrollPhase, false);
        log(u"wheel"_s + where);
        QApplication::sendEvent(hit, &wheel);
        return;
    }

    const QPointer<QWindow> window = top->windowHandle();
    const Qt::MouseButton button = choice < 4 ? Qt::RightButton : Qt::LeftButton;
    int moves = below(3) == 0 ? 1 + below(3) : 0;
    log((button == Qt::RightButton ? u"right-"_s : QString()) + (moves > 0 ? u"drag"_s : u"click"_s) + where);
    QTest::mousePress(window, button, {}, at);
    for (; moves > 0 && window; --moves) {
        at += QPoint{below(161) - 80, below(161) - 80};
        QTest::mouseMove(window, at);
        if (window && below(20) == 0)
            QTest::keyClick(window, Qt::Key_Z, Qt::ControlModifier);
    }
    if (window)
        QTest::mouseRelease(window, button, {}, at);
}

void Monkey::triggerAction() {
    QAction* action = anyOf(menuItemsOf(*window_.menuWidget()));
    log(u"choose "_s + action->text().simplified());
    action->trigger();
}

QString Monkey::anyFile() {
    return anyOf(QDir().entryList(QDir::Files, QDir::Name));
}

void Monkey::answer(QFileDialog& dialog) {
    if (below(4) == 0 || dialog.fileMode() == QFileDialog::Directory) {
        log(u"cancel "_s + dialog.windowTitle());
        return dialog.reject();
    }
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    const QString file = saves ? u"salida número %1"_s.arg(below(3)) : anyFile();
    log(u"answer %1 with %2"_s.arg(dialog.windowTitle(), file));
    auto* name = dialog.findChild<QLineEdit*>(u"fileNameEdit"_s);
    name->setText(QDir().absoluteFilePath(file));
    QTest::keyClick(name, Qt::Key_Return);
}

void Monkey::log(const QString& action) const {
    std::puts(qUtf8Printable(describe_() + u' ' + action));
    std::fflush(stdout);
}

} // namespace brick::test
