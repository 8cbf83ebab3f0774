#pragma once

#include <array>
#include <string_view>

namespace brick {

/// A number of zero or more in decimal, with no heap.
class NumberText {
public:
    /// Leading zeros make it up to `fewestDigits`.
    explicit constexpr NumberText(int number, int fewestDigits = 1) {
        for (; number > 0 || fewestDigits > 0; number /= 10, --fewestDigits)
            digits_[--first_] = char('0' + number % 10);
    }

    constexpr operator std::string_view() const { return {digits_.data() + first_, digits_.size() - first_}; }

private:
    std::array<char, 10> digits_{};
    std::size_t first_ = digits_.size();
};

} // namespace brick
