#include "handheld/host/key_check.h"

#include <algorithm>

namespace brick::handheld {

using link::Contacts;

KeyContacts KeyContacts::of(Contacts contacts) {
    KeyContacts result;
    for (int first = 0; first < Contacts::kWires; ++first) {
        if ((contacts.stuck >> first & 1) != 0)
            result.stuck += rowRole(first);
        for (int second = first + 1; second < Contacts::kWires; ++second)
            if ((contacts.closed & Contacts::bitOf(first, second)) != 0)
                result.closed.emplace_back(rowRole(first), rowRole(second));
    }
    return result;
}

KeyContact contactOf(Key key) {
    int place = 0;
    while (keyInMatrix(place) != key)
        ++place;
    return {rowRole(place / 4), columnRole(place % 4)};
}

std::optional<Wiring> withKeysReordered(const Wiring& wiring, const QMap<Key, KeyContact>& seen) {
    // For each of the keypad's wires, the role of the pin that it is really on.
    std::array<PinRole, Contacts::kWires> order{};
    std::copy_n(kPinRoles.begin() + int(PinRole::Row1), order.size(), order.begin());
    const auto actual = [&](PinRole role) { return order[int(role) - int(PinRole::Row1)]; };
    const auto fits = [&] {
        for (auto each = seen.begin(); each != seen.end(); ++each) {
            const auto [row, column] = contactOf(each.key());
            if (KeyContact(std::minmax({actual(row), actual(column)})) != each.value())
                return false;
        }
        return true;
    };

    std::optional<Wiring> found;
    do {
        if (!fits())
            continue;
        if (found)
            return std::nullopt;
        found = wiring;
        for (int wire = 0; wire < Contacts::kWires; ++wire)
            found->setPin(rowRole(wire), wiring.pin(order[wire]));
    } while (std::next_permutation(order.begin(), order.end()));
    return found;
}

} // namespace brick::handheld
