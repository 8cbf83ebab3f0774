#include "core/script/sandbox/maths.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

// Everything is worked out in doubles, to a few more digits than a float holds.
namespace brick::script::maths {
namespace {

using std::numbers::ln2;
using std::numbers::pi;
constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr float kNotANumber = std::numeric_limits<float>::quiet_NaN();

/// 1/1!, 1/3!, 1/5! and so on, for a `stride` of 2.
template <std::size_t kCount>
constexpr std::array<double, kCount> inverseFactorials(int first, int stride) {
    std::array<double, kCount> terms{};
    for (std::size_t term = 0; term < kCount; ++term) {
        terms[term] = 1;
        for (int factor = 2; factor <= first + int(term) * stride; ++factor)
            terms[term] /= factor;
    }
    return terms;
}

constexpr auto kSineTerms = inverseFactorials<6>(1, 2);
constexpr auto kCosineTerms = inverseFactorials<6>(0, 2);
constexpr auto kExpTerms = inverseFactorials<11>(0, 1);
constexpr std::array kInverseOdds{1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                  1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19};

template <std::size_t kCount>
double polynomial(const std::array<double, kCount>& terms, double x) {
    double sum = terms.back();
    for (std::size_t term = kCount - 1; term-- > 0;)
        sum = sum * x + terms[term];
    return sum;
}

int nearest(double x) {
    return int(x < 0 ? x - 0.5 : x + 0.5);
}

double sineAfterQuarterTurns(float angle, int quarterTurns) {
    constexpr float kLargestAngle = 1e9;
    if (!std::isfinite(angle))
        return kNotANumber;
    if (std::fabs(angle) > kLargestAngle)
        angle = std::fmod(angle, float(2 * pi));
    const int quarters = nearest(angle * (2 / pi));
    const double rest = angle - quarters * (pi / 2);
    const int quadrant = (quarters + quarterTurns) & 3;
    const double size = quadrant % 2 == 0 ? rest * polynomial(kSineTerms, -rest * rest)
                                          : polynomial(kCosineTerms, -rest * rest);
    return quadrant < 2 ? size : -size;
}

/// For a ratio from 0 to 1.
double arcTangent(double ratio) {
    const bool isSteep = ratio > std::numbers::sqrt2 - 1;
    const double x = isSteep ? (ratio - 1) / (ratio + 1) : ratio;
    return (isSteep ? pi / 4 : 0) + x * polynomial(kInverseOdds, -x * x);
}

double naturalLog(float x) {
    if (!(x > 0) || x == kInfinity)
        return x == 0 ? -kInfinity : x < 0 ? kNotANumber : x;
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    const double ratio = (mantissa - 1) / (mantissa + 1);
    return exponent * ln2 + 2 * ratio * polynomial(kInverseOdds, ratio * ratio);
}

double wholePower(double base, unsigned exponent) {
    double power = 1;
    for (; exponent > 0; exponent /= 2, base *= base)
        power *= exponent % 2 != 0 ? base : 1;
    return power;
}

double exponential(double x) {
    constexpr double kBeyondFloats = 200;
    if (std::isnan(x))
        return x;
    x = std::clamp(x, -kBeyondFloats, kBeyondFloats);
    const int doublings = nearest(x * (1 / ln2));
    return polynomial(kExpTerms, x - doublings * ln2) *
           wholePower(doublings < 0 ? 0.5 : 2, std::abs(doublings));
}

float otherSide(float x) {
    return std::sqrt(float((1.0 - x) * (1.0 + x)));
}

} // namespace

float sin(float angle) {
    return float(sineAfterQuarterTurns(angle, 0));
}

float cos(float angle) {
    return float(sineAfterQuarterTurns(angle, 1));
}

float tan(float angle) {
    return float(sineAfterQuarterTurns(angle, 0) / sineAfterQuarterTurns(angle, 1));
}

float asin(float x) {
    return atan2(x, otherSide(x));
}

float acos(float x) {
    return atan2(otherSide(x), x);
}

float atan2(float y, float x) {
    if (std::isnan(x) || std::isnan(y))
        return kNotANumber;
    const double across = std::fabs(x);
    const double up = std::fabs(y);
    const double angle = up == 0        ? 0
                         : up == across ? pi / 4
                         : up < across  ? arcTangent(up / across)
                                        : pi / 2 - arcTangent(across / up);
    return std::copysign(float(std::signbit(x) ? pi - angle : angle), y);
}

float exp(float x) {
    return float(exponential(x));
}

float log(float x) {
    return float(naturalLog(x));
}

float log2(float x) {
    return float(naturalLog(x) / ln2);
}

float log10(float x) {
    return float(naturalLog(x) / std::numbers::ln10);
}

float pow(float base, float exponent) {
    constexpr float kMostMultiplied = 1024;
    const bool isWhole = std::floor(exponent) == exponent;
    if (isWhole && std::fabs(exponent) <= kMostMultiplied) {
        const double power = wholePower(base, unsigned(std::fabs(exponent)));
        return float(exponent < 0 ? 1 / power : power);
    }
    if (base < 0 && !isWhole && std::isfinite(base))
        return kNotANumber;
    const float size = std::fabs(base) == 1 ? 1 : float(exponential(exponent * naturalLog(std::fabs(base))));
    return base < 0 && std::fabs(std::fmod(exponent, 2.0F)) == 1 ? -size : size;
}

} // namespace brick::script::maths
