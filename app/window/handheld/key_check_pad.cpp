#include "app/window/handheld/key_check_pad.h"

#include "app/window/device/controls.h"
#include "app/window/handheld/handheld_picture.h"
#include "handheld/host/wiring_text.h"

#include <QLocale>
#include <QPainter>

namespace brick::app {

QString describeWires(const handheld::Wiring& wiring, const QList<handheld::PinRole>& roles) {
    QStringList wires;
    for (const handheld::PinRole role : roles)
        if (wiring.has(role))
            wires +=
                KeyCheckPad::tr("%1 on %2")
                    .arg(handheld::titleOf(role, wiring.display), handheld::describePin(wiring.pin(role)));
    return QLocale().createSeparatedList(wires);
}

void KeyCheckPad::start(const handheld::Wiring& wiring) {
    wiring_ = wiring;
    asked_ = 0;
    seen_.clear();
    update();
    emit changed();
}

std::optional<Key> KeyCheckPad::wanted() const {
    return asked_ < kKeyCount ? std::optional(handheld::keyInMatrix(asked_)) : std::nullopt;
}

void KeyCheckPad::follow(const handheld::KeyContacts& contacts) {
    const handheld::KeyContacts before = std::exchange(contacts_, contacts);
    for (const handheld::KeyContact& contact : contacts.closed) {
        // A key that is pressed twice must not be taken for the next.
        if (!wanted() || before.closed.contains(contact) || seen_.values().contains(contact))
            continue;
        seen_[handheld::keyInMatrix(asked_++)] = contact;
        break;
    }
    update();
    emit changed();
}

void KeyCheckPad::skipKey() {
    asked_ = std::min(asked_ + 1, kKeyCount);
    update();
    emit changed();
}

bool KeyCheckPad::isRight(Key key) const {
    return seen_.contains(key) && seen_[key] == handheld::contactOf(key);
}

QList<Key> KeyCheckPad::faultyKeys(bool hasContact) const {
    QList<Key> keys;
    for (int turn = 0; turn < asked_; ++turn)
        if (const Key key = handheld::keyInMatrix(turn); !isRight(key) && seen_.contains(key) == hasContact)
            keys += key;
    return keys;
}

QList<handheld::PinRole> KeyCheckPad::suspects(const QList<Key>& keys) const {
    QMap<handheld::PinRole, int> blame;
    for (const Key key : keys) {
        ++blame[handheld::contactOf(key).first];
        ++blame[handheld::contactOf(key).second];
    }
    for (const Key key : seen_.keys()) {
        if (isRight(key)) {
            blame.remove(handheld::contactOf(key).first);
            blame.remove(handheld::contactOf(key).second);
        }
    }
    return blame.keys();
}

std::optional<handheld::Wiring> KeyCheckPad::reordered() const {
    return wanted() || faultyKeys(true).isEmpty() ? std::nullopt
                                                  : handheld::withKeysReordered(wiring_, seen_);
}

QString KeyCheckPad::advice() const {
    if (!contacts_.stuck.isEmpty())
        return tr("This wire reads high though no key is down, so it may be on a supply pin: %1.")
            .arg(describeWires(wiring_, contacts_.stuck));
    const QList<Key> wrong = faultyKeys(true);
    if (reordered())
        return tr("These wires have changed places: %1. The board can take them as they are.")
            .arg(describeWires(wiring_, suspects(wrong)));
    if (!wrong.isEmpty())
        return wanted()
                   ? tr("A key was read as another. Go on to the last key, and the wires can be sorted out.")
                   : tr("No order of the wires explains these keys. Start again, and press only the key "
                        "that is asked for.");
    const QList<Key> dead = faultyKeys(false);
    if (dead.isEmpty())
        return {};
    const QList<handheld::PinRole> loose = suspects(dead);
    return loose.isEmpty() ? tr("Other keys on the same wires work, so the fault is in the key itself.")
                           : tr("Likely loose, or on the wrong pin: %1.").arg(describeWires(wiring_, loose));
}

void KeyCheckPad::paintEvent(QPaintEvent* /*event*/) {
    const QRectF pad = fittedIn(rect(), {1.5, 1});
    const QSizeF cell = pad.size().boundedTo({330, 220}) / 4;
    const QPointF origin = pad.center() - 2 * QPointF(cell.width(), cell.height());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    for (int turn = 0; turn < kKeyCount; ++turn) {
        const Key key = handheld::keyInMatrix(turn);
        const int row = turn / 4;
        const QRectF cap = QRectF(origin + QPointF(turn % 4 * cell.width(), row * cell.height()), cell)
                               .adjusted(3, 3, -3, -3);
        const QColor colour = turn == asked_ ? palette().highlight().color()
                                             : colourFor(turn > asked_  ? Health::Unknown
                                                         : isRight(key) ? Health::Good
                                                                        : Health::Bad,
                                                         palette());
        painter.setPen(colour);
        painter.setBrush(theme::mix(palette().base().color(), colour,
                                    turn == asked_  ? 1
                                    : turn < asked_ ? 0.2
                                                    : 0));
        painter.drawRoundedRect(cap, 7, 7);
        painter.setPen(turn == asked_ ? palette().base().color() : colour);
        painter.drawText(cap, Qt::AlignCenter, keyLabel(key, isPhoneBoard(wiring_)));
    }
}

} // namespace brick::app
