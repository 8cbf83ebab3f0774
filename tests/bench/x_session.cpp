#include "tests/bench/x_session.h"

#include "support/literals.h"
#include "tests/bench/bench.h"

#include <QFile>
#include <QRect>
#include <QSet>
#include <QThread>

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <X11/keysym.h>
#include <cmath>
#include <poll.h>
#include <span>
#include <unistd.h>

namespace brick::bench {

class XSession::Screen {
public:
    using Pixels = QList<quint32>;

    explicit Screen(const char* name) : x_(XOpenDisplay(name)) {
        if (x_ == nullptr)
            qFatal("Xvfb did not start.");
        // Windows come and go while they are asked about.
        XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
        damage_ = XDamageCreate(x_, root(), XDamageReportNonEmpty);
    }
    ~Screen() { XCloseDisplay(x_); }
    Q_DISABLE_COPY_MOVE(Screen)

    /// Of the largest window, from row `top` down.
    Pixels picture(int top = 0) {
        const auto [window, frame] = largestWindow();
        const QRect area =
            frame.adjusted(0, top, 0, 0) & QRect(0, 0, DisplayWidth(x_, 0), DisplayHeight(x_, 0));
        XImage* image = area.isEmpty() ? nullptr
                                       : XGetImage(x_, root(), area.x(), area.y(), area.width(),
                                                   area.height(), AllPlanes, ZPixmap);
        if (image == nullptr)
            return {};
        const auto* first = reinterpret_cast<const quint32*>(image->data);
        Pixels pixels(first, first + area.width() * area.height());
        XDestroyImage(image);
        return pixels;
    }

    /// Does `act`, and gives the time until a drawing after which `isDone`.
    double timeUntil(const std::function<void()>& act, int patienceMs, const std::function<bool()>& isDone) {
        rearm();
        QElapsedTimer clock;
        clock.start();
        act();
        for (pollfd link{ConnectionNumber(x_), POLLIN, 0}; clock.elapsed() < patienceMs;) {
            if (XPending(x_) == 0 && poll(&link, 1, 50) <= 0)
                continue;
            const double drawnAt = double(clock.nsecsElapsed()) / 1e6;
            rearm();
            if (isDone())
                return drawnAt;
        }
        return NAN;
    }

    void focus() {
        XSetInputFocus(x_, largestWindow().first, RevertToParent, CurrentTime);
        XFlush(x_);
    }

    void setKey(KeySym key, bool isDown) {
        XTestFakeKeyEvent(x_, XKeysymToKeycode(x_, key), int(isDown), CurrentTime);
        XFlush(x_);
    }

private:
    ::Window root() const { return DefaultRootWindow(x_); }

    void rearm() {
        XDamageSubtract(x_, damage_, None, None);
        XSync(x_, True);
    }

    std::pair<::Window, QRect> largestWindow() {
        std::pair<::Window, QRect> largest;
        ::Window ignored = None;
        ::Window* children = nullptr;
        unsigned count = 0;
        XQueryTree(x_, root(), &ignored, &ignored, &children, &count);
        for (const ::Window child : std::span(children, count)) {
            XWindowAttributes facts{};
            if (XGetWindowAttributes(x_, child, &facts) != 0 && facts.map_state == IsViewable &&
                facts.width * facts.height > largest.second.width() * largest.second.height())
                largest = {child, {facts.x, facts.y, facts.width, facts.height}};
        }
        XFree(children);
        return largest;
    }

    Display* x_;
    Damage damage_ = None;
};

XSession::XSession() {
    server_.start(u"Xvfb"_s, u"-displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24"_s.split(u' '));
    while (!server_.canReadLine() && server_.waitForReadyRead()) {
    }
    display_ = ':' + server_.readLine().trimmed();
    screen_ = std::make_unique<Screen>(display_.constData());
}

XSession::~XSession() {
    program_.kill();
    program_.waitForFinished();
    screen_.reset();
    server_.terminate();
    server_.waitForFinished();
}

double XSession::launch(const QStringList& command) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(QLatin1String(folder), home_.path());
    environment.insert(u"DISPLAY"_s, QString::fromLatin1(display_));
    environment.insert(u"QT_QPA_PLATFORM"_s, u"xcb"_s);
    // mGBA keeps time by its sound, and crawls without a device.
    environment.insert(u"SDL_AUDIODRIVER"_s, u"dummy"_s);
    program_.setProcessEnvironment(environment);
    return screen_->timeUntil([&] { program_.start(command.first(), command.mid(1)); }, 15'000,
                              [this] {
                                  // An empty window has a colour or two.
                                  const Screen::Pixels pixels = screen_->picture();
                                  return QSet(pixels.begin(), pixels.end()).size() > 2;
                              });
}

void XSession::settle() {
    screen_->focus();
    QThread::sleep(2);
}

double XSession::cpuPercent() const {
    constexpr int kSeconds = 3;
    const auto secondsUsed = [this] {
        clockid_t clock{};
        timespec used{};
        if (clock_getcpuclockid(pid_t(program_.processId()), &clock) != 0 || clock_gettime(clock, &used) != 0)
            return double(NAN);
        return double(used.tv_sec) + double(used.tv_nsec) / 1e9;
    };
    const double before = secondsUsed();
    QThread::sleep(kSeconds);
    return (secondsUsed() - before) * 100 / kSeconds;
}

double XSession::residentMegabytes() const {
    QFile pages(u"/proc/%1/statm"_s.arg(program_.processId()));
    if (!pages.open(QIODevice::ReadOnly))
        return NAN;
    return pages.readAll().split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

double XSession::keyToPixel() {
    constexpr int kMenuBarRows = 30;
    std::vector<double> times;
    for (int press = 0; press < 15; ++press) {
        const KeySym key = press % 2 == 0 ? XK_Down : XK_Up;
        const Screen::Pixels before = screen_->picture(kMenuBarRows);
        // So that the presses fall all over a frame of 60 Hz.
        QThread::usleep(20'000 + press * 1'111);
        times.push_back(screen_->timeUntil([&] { screen_->setKey(key, true); }, 300,
                                           [&] { return screen_->picture(kMenuBarRows) != before; }));
        screen_->setKey(key, false);
        if (std::isnan(times.back()))
            return NAN;
        QThread::msleep(600);
    }
    return centile(times, 0.5);
}

} // namespace brick::bench
