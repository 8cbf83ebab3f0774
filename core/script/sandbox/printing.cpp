#include "core/script/sandbox/printing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace brick::script {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// Stops growing at a number that is beyond any use.
int takeWholeNumber(const char*& text) {
    constexpr int kLargest = 1'000'000;
    int number = 0;
    for (; isDigit(*text); ++text)
        number = std::min(number * 10 + (*text - '0'), kLargest);
    return number;
}

/// Writes as much as fits.
class Output {
public:
    Output(char* buffer, std::size_t room) : buffer_(buffer), room_(int(room)) {}

    void add(char character, int count = 1) {
        for (; count > 0 && size_ + 1 < room_; --count)
            buffer_[size_++] = character;
    }
    void add(std::string_view text) {
        for (const char character : text)
            add(character);
    }
    void addWhole(unsigned number, unsigned base, int fewestDigits, char ten = 'a') {
        const int first = size_;
        for (; number > 0 || fewestDigits > 0; number /= base, --fewestDigits)
            add(char(number % base < 10 ? '0' + number % base : ten + number % base - 10));
        std::reverse(buffer_ + first, buffer_ + size_);
    }
    std::string_view text() const { return {buffer_, std::size_t(size_)}; }
    int finish() {
        buffer_[size_] = '\0';
        return size_;
    }

private:
    char* buffer_;
    int room_;
    int size_ = 0;
};

/// Such as "%-8.3f", with the text around it.
struct Pattern {
    explicit Pattern(const char* text) {
        const char* start = text;
        while (*text != '%')
            ++text;
        before = {start, text++};
        for (start = text; std::string_view("-+ #0").find(*text) != std::string_view::npos;)
            ++text;
        flags = {start, text};
        width = takeWholeNumber(text);
        if (*text == '.')
            precision = takeWholeNumber(++text);
        letter = *text;
        after = text + 1;
    }

    bool has(char flag) const { return flags.find(flag) != std::string_view::npos; }
    bool isCapital() const { return letter < 'a'; }
    std::string_view signFor(bool isNegative) const {
        return isNegative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
    }

    int write(Output output, std::string_view prefix, std::string_view body, bool takesZeros) const {
        const int padding = width - int(prefix.size() + body.size());
        const bool isLeft = has('-');
        const bool hasZeros = takesZeros && has('0') && !isLeft;
        output.add(before);
        output.add(' ', isLeft || hasZeros ? 0 : padding);
        output.add(prefix);
        output.add('0', hasZeros ? padding : 0);
        output.add(body);
        output.add(' ', isLeft ? padding : 0);
        output.add(after);
        return output.finish();
    }

    std::string_view before;
    std::string_view flags;
    std::string_view after;
    int width = 0;
    int precision = -1;
    char letter = 0;
};

/// The exact decimal digits of a float's size.
class Decimal {
public:
    explicit Decimal(float value) {
        constexpr int kMantissaBits = 24;
        int exponent = 0;
        auto mantissa = std::uint32_t(std::ldexp(std::frexp(std::fabs(value), &exponent), kMantissaBits));
        for (exponent -= kMantissaBits; mantissa != 0 && mantissa % 2 == 0; mantissa /= 2)
            ++exponent;
        multiplyAdd(1, mantissa);
        // Halving is multiplying by five and moving the point.
        for (int left = std::abs(exponent); mantissa != 0 && left > 0; left -= 8) {
            std::uint32_t factor = 1;
            for (int times = std::min(left, 8); times > 0; --times)
                factor *= exponent < 0 ? 5 : 2;
            multiplyAdd(factor, 0);
        }
        lowest_ = std::min(exponent, 0);
    }

    /// Places are powers of ten: 0 is the units.
    int highestPlace() const { return count_ == 0 ? 0 : lowest_ + count_ - 1; }
    int at(int place) const {
        return place >= lowest_ && place - lowest_ < count_ ? digits_[place - lowest_] : 0;
    }

    /// To the nearest, and a tie to the even.
    void roundAt(int place) {
        const int dropped = std::clamp(place - lowest_, 0, count_);
        const bool isOverHalf =
            std::any_of(digits_.begin(), digits_.begin() + std::clamp(place - lowest_ - 1, 0, count_),
                        [](int digit) { return digit != 0; });
        const bool goesUp = at(place - 1) > 5 || (at(place - 1) == 5 && (isOverHalf || at(place) % 2 != 0));
        std::copy(digits_.begin() + dropped, digits_.begin() + count_, digits_.begin());
        count_ -= dropped;
        lowest_ = std::max(lowest_, place);
        multiplyAdd(1, goesUp ? 1 : 0);
    }

private:
    void multiplyAdd(std::uint32_t factor, std::uint32_t carry) {
        for (int digit = 0; digit < count_ || carry > 0; ++digit, carry /= 10) {
            carry += digit < count_ ? digits_[digit] * factor : 0;
            digits_[digit] = carry % 10;
            count_ = std::max(count_, digit + 1);
        }
    }

    /// Lowest first.
    std::array<std::uint8_t, 120> digits_{};
    int count_ = 0;
    int lowest_ = 0;
};

void addFinite(Output& output, const Pattern& pattern, float value) {
    Decimal decimal(value);
    const char style = char(pattern.letter | 0x20);
    int decimals = pattern.precision < 0 ? 6 : pattern.precision;
    if (style == 'g')
        decimals = std::max(decimals - 1, 0);
    decimal.roundAt((style == 'f' ? 0 : decimal.highestPlace()) - decimals);

    const int highest = decimal.highestPlace();
    const bool hasExponent = style == 'e' || (style == 'g' && (highest < -4 || highest > decimals));
    const int units = hasExponent ? highest : 0;
    int last = (style == 'f' ? 0 : highest) - decimals;
    while (style == 'g' && !pattern.has('#') && last < units && decimal.at(last) == 0)
        ++last;
    for (int place = std::max(highest, units); place >= last; --place) {
        output.add(char('0' + decimal.at(place)));
        if (place == units && (place > last || pattern.has('#')))
            output.add('.');
    }
    if (hasExponent) {
        output.add(pattern.isCapital() ? 'E' : 'e');
        output.add(highest < 0 ? '-' : '+');
        output.addWhole(std::abs(highest), 10, 2);
    }
}

/// Holds "%.99f" of the largest float.
using Body = std::array<char, 144>;

} // namespace

int printValue(char* buffer, std::size_t room, const char* pattern, int value) {
    const Pattern parts(pattern);
    Body storage;
    Output body(storage.data(), storage.size());
    std::string_view prefix;
    const int fewestDigits = parts.precision < 0 ? 1 : parts.precision;
    const bool isMarked = parts.has('#') && value != 0;
    switch (parts.letter) {
    case 'c':
        body.add(char(value));
        break;
    case 'p':
        prefix = "0x";
        body.addWhole(value, 16, 8);
        break;
    case 'x':
    case 'X':
        prefix = !isMarked ? "" : parts.isCapital() ? "0X" : "0x";
        body.addWhole(value, 16, fewestDigits, parts.isCapital() ? 'A' : 'a');
        break;
    case 'o':
        prefix = isMarked ? "0" : "";
        body.addWhole(value, 8, fewestDigits);
        break;
    case 'u':
        body.addWhole(value, 10, fewestDigits);
        break;
    default:
        prefix = parts.signFor(value < 0);
        body.addWhole(value < 0 ? 0U - unsigned(value) : value, 10, fewestDigits);
    }
    return parts.write({buffer, room}, prefix, body.text(), parts.precision < 0);
}

int printValue(char* buffer, std::size_t room, const char* pattern, float value) {
    const Pattern parts(pattern);
    Body storage;
    Output body(storage.data(), storage.size());
    if (std::isfinite(value))
        addFinite(body, parts, value);
    else
        body.add(std::isnan(value) ? "nan" : "inf");
    // Processors disagree on the sign of what is not a number.
    const bool isNegative = std::signbit(value) && !std::isnan(value);
    return parts.write({buffer, room}, parts.signFor(isNegative), body.text(), std::isfinite(value));
}

int printValue(char* buffer, std::size_t room, const char* pattern, const char* value) {
    const Pattern parts(pattern);
    const std::string_view whole(value);
    return parts.write({buffer, room}, {}, {value, std::min(whole.size(), std::size_t(parts.precision))},
                       false);
}

float parseDecimal(const char* text, char** end) {
    *end = const_cast<char*>(text);
    while (*text == ' ' || (*text >= '\t' && *text <= '\r'))
        ++text;
    const auto takeSign = [&text] { return (*text == '-' || *text == '+') && *text++ == '-' ? -1 : 1; };
    const int sign = takeSign();

    // Digits beyond these are too small to change a float.
    constexpr double kMostExact = 1e17;
    double digits = 0;
    int exponent = 0;
    bool hasDigit = false;
    for (bool isFraction = false; isDigit(*text) || (*text == '.' && !isFraction); ++text) {
        if (*text == '.') {
            isFraction = true;
            continue;
        }
        hasDigit = true;
        exponent += int(digits >= kMostExact) - int(isFraction);
        if (digits < kMostExact)
            digits = digits * 10 + (*text - '0');
    }
    if (!hasDigit)
        return 0;
    *end = const_cast<char*>(text);
    if ((*text | 0x20) == 'e') {
        ++text;
        if (const int direction = takeSign(); isDigit(*text)) {
            exponent += direction * takeWholeNumber(text);
            *end = const_cast<char*>(text);
        }
    }
    double scale = 1;
    for (int tens = std::min(std::abs(exponent), 100); tens > 0; --tens)
        scale *= 10;
    return float(sign * (exponent < 0 ? digits / scale : digits * scale));
}

} // namespace brick::script
