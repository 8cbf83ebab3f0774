#include "emulator/input/key_repeat_filter.h"

#include "support/literals.h"

#include <QGuiApplication>
#include <QLibrary>

#include <array>

namespace brick::emulator {

bool isKeyDownOnX11([[maybe_unused]] quint32 scanCode) {
#if QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    std::array<unsigned char, 32> keyBits{};
    if (x11 == nullptr || x11->display() == nullptr || scanCode / 8 >= keyBits.size())
        return false;
    // Qt has loaded Xlib by now. Linking it would load it for the command line and Wayland too.
    static const auto queryKeymap =
        reinterpret_cast<int (*)(Display*, unsigned char*)>(QLibrary::resolve(u"X11"_s, 6, "XQueryKeymap"));
    if (queryKeymap != nullptr)
        queryKeymap(x11->display(), keyBits.data());
    return (keyBits[scanCode / 8] >> scanCode % 8 & 1) != 0;
#else
    return false;
#endif
}

KeyRepeatFilter::KeyRepeatFilter(QObject* widget, KeyQuery isKeyDown)
    : QObject(widget), isKeyDown_(std::move(isKeyDown)) {
    widget->installEventFilter(this);
}

bool KeyRepeatFilter::eventFilter(QObject* /*widget*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (event == beingSent_ ||
        (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::FocusOut))
        return false;
    const auto* key = type == QEvent::FocusOut ? nullptr : static_cast<QKeyEvent*>(event);
    const std::unique_ptr<QKeyEvent> release = std::move(release_);
    const bool wasWithheld = std::exchange(isReleaseWithheld_, false);

    if (type == QEvent::KeyPress && release && release->nativeScanCode() == key->nativeScanCode() &&
        release->timestamp() == key->timestamp()) {
        QKeyEvent repeat(type, key->key(), key->modifiers(), key->nativeScanCode(), key->nativeVirtualKey(),
                         key->nativeModifiers(), key->text(), true);
        send(repeat);
        event->accept();
        return true;
    }
    if (wasWithheld)
        send(*release);
    // Events that the program made have no scan code or timestamp.
    if (type == QEvent::KeyRelease && !key->isAutoRepeat() && key->nativeScanCode() != 0 &&
        key->timestamp() != 0) {
        release_.reset(key->clone());
        isReleaseWithheld_ = isKeyDown_(key->nativeScanCode());
    }
    if (isReleaseWithheld_)
        event->accept();
    return isReleaseWithheld_;
}

void KeyRepeatFilter::send(QKeyEvent& event) {
    const QEvent* const outer = std::exchange(beingSent_, &event);
    QCoreApplication::sendEvent(parent(), &event);
    beingSent_ = outer;
}

} // namespace brick::emulator
