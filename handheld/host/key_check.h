#pragma once

// The key matrix as the hardware check sees it: wires that touch, whatever key that makes.

#include "core/link/messages.h"
#include "handheld/wiring/wiring.h"

#include <QList>
#include <QMap>

namespace brick::handheld {

/// Two of the keypad's eight wires, the earlier role first. If all is well, that is a row and a column.
using KeyContact = std::pair<PinRole, PinRole>;

struct KeyContacts {
    QList<KeyContact> closed;
    /// Wires that are high though nothing drives them, as when one is on 3V3.
    QList<PinRole> stuck;

    static KeyContacts of(link::Contacts contacts);
    friend bool operator==(const KeyContacts&, const KeyContacts&) = default;
};

/// The wires that `key` should join.
KeyContact contactOf(Key key);
/// `wiring` with its key pins reordered, so that each key is the one that was pressed to make that contact.
/// None if no order fits, or if too few keys were pressed to tell.
std::optional<Wiring> withKeysReordered(const Wiring& wiring, const QMap<Key, KeyContact>& seen);

} // namespace brick::handheld
