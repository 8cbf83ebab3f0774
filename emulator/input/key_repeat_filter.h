#pragma once

#include <QKeyEvent>

#include <functional>
#include <memory>

namespace brick::emulator {

/// Whether the X server has this key down now. False on other platforms.
bool isKeyDownOnX11(quint32 scanCode);

/// Makes `isAutoRepeat()` reliable for a widget, and for the parents to which its unused keys go.
///
/// X11 repeats a key as a release and a press with the same timestamp. Qt marks them as repeats only if the
/// press has arrived by the time it handles the release. So a release of a key that is still down is withheld
/// until the next key event shows whether it was real. A press never waits.
class KeyRepeatFilter : public QObject {
public:
    using KeyQuery = std::function<bool(quint32 scanCode)>;

    /// Construct it after installing the widget's other filters: the last one installed runs first.
    explicit KeyRepeatFilter(QObject* widget, KeyQuery isKeyDown = isKeyDownOnX11);

protected:
    bool eventFilter(QObject* widget, QEvent* event) override;

private:
    void send(QKeyEvent& event);

    KeyQuery isKeyDown_;
    /// The previous key event, if it was a release.
    std::unique_ptr<QKeyEvent> release_;
    bool isReleaseWithheld_ = false;
    const QEvent* beingSent_ = nullptr;
};

} // namespace brick::emulator
