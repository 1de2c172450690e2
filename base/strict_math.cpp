#include "base/strict_math.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace softkey::strict {
namespace {

constexpr double kHalfPi = 1.57079632679489655800e+00;
constexpr double kHalfPiTail = 6.12323399573676603587e-17;
constexpr double kPi = 2 * kHalfPi;
constexpr double kQuarterPi = kHalfPi / 2;
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

// Ranges are told apart by the upper 32 bits of the magnitude.
int32_t upperBits(double x) {
    return static_cast<int32_t>(std::bit_cast<uint64_t>(x) >> 32 & 0x7fffffff);
}

double leadingHalf(double x) {
    return std::bit_cast<double>(std::bit_cast<uint64_t>(x) >> 32 << 32);
}

template <class... Higher>
double polynomial(double x, double constant, Higher... higher) {
    if constexpr (sizeof...(higher) == 0) {
        return constant;
    } else {
        return constant + x * polynomial(x, higher...);
    }
}

// An angle as a number of right angles, plus head + tail, which is at most an eighth of a turn either way.
struct Reduced {
    int quadrant;
    double head;
    double tail;

    Reduced operator-() const { return {-quadrant, -head, -tail}; }
};

// Cody and Waite's method: subtracts multiples of pi/2 in 33-bit pieces, for as long as digits cancel.
Reduced reduceModerate(double x) {
    constexpr double kPieces[] = {1.57079632673412561417e+00, 6.07710050630396597660e-11, 2.02226624871116645580e-21};
    constexpr double kRests[] = {6.07710050650619224932e-11, 2.02226624879595063154e-21, 8.47842766036889956997e-32};
    const int quadrant = static_cast<int>(std::floor(x * 6.36619772367581382433e-01 + 0.5));
    const bool nearMultiple = upperBits(x) == upperBits(quadrant * kHalfPi);
    double rest = x - quadrant * kPieces[0];
    double correction = quadrant * kRests[0];
    if (upperBits(x) < 0x4002d97c) {
        if (nearMultiple) {
            rest -= kPieces[1];
            correction = kRests[1];
        }
    } else if (quadrant >= 32 || nearMultiple) {
        for (int piece = 1; piece <= 2; ++piece) {
            const int cancelled = (upperBits(x) >> 20) - (upperBits(rest - correction) >> 20);
            if (cancelled <= 33 * piece - 17) break;
            const double before = rest;
            const double part = quadrant * kPieces[piece];
            rest = before - part;
            correction = quadrant * kRests[piece] - ((before - rest) - part);
        }
    }
    const double head = rest - correction;
    return {quadrant, head, (rest - head) - correction};
}

// What rounding takes from a product, exactly, by Dekker's method. MinGW's fma is not exact.
double errorOfProduct(double a, double b) {
    const auto upperHalf = [](double value) {
        const double scaled = value * (0x1p27 + 1);
        return scaled - (scaled - value);
    };
    const double aHigh = upperHalf(a);
    const double bHigh = upperHalf(b);
    return ((aHigh * bHigh - a * b) + aHigh * (b - bHigh) + (a - aHigh) * bHigh) + (a - aHigh) * (b - bHigh);
}

// Payne and Hanek's method: of 2/pi, only the 192 bits that reach the product's last whole bits and its fraction.
Reduced reduceHuge(double x) {
    using Wide = unsigned __int128;
    static constexpr uint64_t kTwoOverPi[] = {0,
                                              0xa2f9836e4e441529,
                                              0xfc2757d1f534ddc0,
                                              0xdb6295993c439041,
                                              0xfe5163abdebbc561,
                                              0xb7246e3a424dd2e0,
                                              0x06492eea09d1921c,
                                              0xfe1deb1cb129a73e,
                                              0xe88235f52ebb4484,
                                              0xe99c7026b45f7e41,
                                              0x3991d639835339f4,
                                              0x9c845f8bbdf9283b,
                                              0x1ff897ffde05980f,
                                              0xef2f118b5a0a6d1f,
                                              0x6d367ecf27cb09b7,
                                              0x4f463f669e5fea2d,
                                              0x7527bac7ebe5f17b,
                                              0x3d0739f78a5292ea,
                                              0x6bfb5fb11f8d5d08,
                                              0x56033046fc7b6bab,
                                              0xf0cfbc209af4361d};
    const uint64_t mantissa = (std::bit_cast<uint64_t>(x) & ((uint64_t{1} << 52) - 1)) | uint64_t{1} << 52;
    const int firstBit = (upperBits(x) >> 20) - 1075 + 62;
    const auto word = [&](int index) {
        const uint64_t* from = kTwoOverPi + firstBit / 64 + index;
        return static_cast<uint64_t>((Wide{from[0]} << 64 | from[1]) >> (64 - firstBit % 64));
    };
    const Wide low = Wide{mantissa} * word(2);
    const Wide high = (Wide{mantissa * word(0)} << 64) + Wide{mantissa} * word(1) + (low >> 64);
    const Wide fraction = high << 2 | static_cast<uint64_t>(low) >> 62;
    const bool roundsUp = fraction >> 127 != 0;
    const Wide magnitude = roundsUp ? 0 - fraction : fraction;

    const auto leading = static_cast<double>(magnitude);
    const auto trailing = static_cast<double>(static_cast<__int128>(magnitude - static_cast<Wide>(leading)));
    const double product = leading * kHalfPi;
    const double error = errorOfProduct(leading, kHalfPi) + (leading * kHalfPiTail + trailing * kHalfPi);
    const double head = product + error;
    const double scale = roundsUp ? -0x1p-128 : 0x1p-128;
    return {static_cast<int>(high >> 126) + (roundsUp ? 1 : 0), scale * head, scale * ((product - head) + error)};
}

bool needsReduction(double x) {
    return upperBits(x) > upperBits(kQuarterPi);
}

Reduced reduce(double x) {
    if (!needsReduction(x)) return {0, x, 0};
    const Reduced reduced = upperBits(x) <= 0x413921fb ? reduceModerate(std::abs(x)) : reduceHuge(std::abs(x));
    return x < 0 ? -reduced : reduced;
}

double smallSine(double x, double tail, bool hasTail) {
    constexpr double kCubic = -1.66666666666666324348e-01;
    if (std::abs(x) < 0x1p-27) return x;
    const double square = x * x;
    const double cube = square * x;
    const double higher =
        polynomial(square, 8.33333333332248946124e-03, -1.98412698298579493134e-04, 2.75573137070700676789e-06,
                   -2.50507602534068634195e-08, 1.58969099521155010221e-10);
    if (!hasTail) return x + cube * (kCubic + square * higher);
    return x - ((square * (0.5 * tail - cube * higher) - tail) - cube * kCubic);
}

double smallCosine(double x, double tail) {
    if (std::abs(x) < 0x1p-27) return 1;
    const double square = x * x;
    const double higher =
        square * polynomial(square, 4.16666666666666019037e-02, -1.38888888888741095749e-03, 2.48015872894767294178e-05,
                            -2.75573143513906633035e-07, 2.08757232129817482790e-09, -1.13596475577881948265e-11);
    // Taken from both 1 and x*x/2, so that their difference is exact.
    double shared = 0;
    if (upperBits(x) >= 0x3fd33333) shared = upperBits(x) > 0x3fe90000 ? 0.28125 : leadingHalf(std::abs(x)) / 4;
    return (1 - shared) - ((0.5 * square - shared) - (square * higher - x * tail));
}

double sineAfterQuadrants(double x, int quadrants) {
    if (!std::isfinite(x)) return kNotANumber;
    const Reduced angle = reduce(x);
    const int quadrant = angle.quadrant + quadrants;
    const double value =
        quadrant & 1 ? smallCosine(angle.head, angle.tail) : smallSine(angle.head, angle.tail, needsReduction(x));
    return quadrant & 2 ? -value : value;
}

double negativeReciprocal(double head, double tail) {
    const double sum = head + tail;
    const double estimate = -1 / sum;
    const double shortSum = leadingHalf(sum);
    const double shortEstimate = leadingHalf(estimate);
    return shortEstimate + estimate * ((1 + shortEstimate * shortSum) + shortEstimate * (tail - (shortSum - head)));
}

double reducedTangent(Reduced angle) {
    const bool inverted = (angle.quadrant & 1) != 0;
    double x = angle.head;
    double tail = angle.tail;
    if (std::abs(x) < 0x1p-28) return inverted ? negativeReciprocal(x, tail) : x;
    const double sign = x < 0 ? -1 : 1;
    const bool reflected = upperBits(x) >= 0x3fe59428;
    if (reflected) {
        x = (kQuarterPi - sign * x) + (kHalfPiTail / 2 - sign * tail);
        tail = 0;
    }
    const double square = x * x;
    const double fourth = square * square;
    const double cube = square * x;
    const double odd =
        polynomial(fourth, 1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03,
                   5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05);
    const double even =
        square * polynomial(fourth, 5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03,
                            2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05);
    const double excess = (tail + square * (cube * (odd + even) + tail)) + 3.33333333333334091986e-01 * cube;
    const double tangent = x + excess;
    if (reflected) {
        const double unit = inverted ? -1 : 1;
        return sign * (unit - 2 * (x - (tangent * tangent / (tangent + unit) - excess)));
    }
    return inverted ? negativeReciprocal(x, excess) : tangent;
}

// asin(x) / x - 1, given x squared.
double arcsineExcess(double square) {
    return square *
           polynomial(square, 1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
                      -4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05) /
           polynomial(square, 1.0, -2.40339491173441421878e+00, 2.02094576023350569471e+00, -6.88283971605453293030e-01,
                      7.70381505559019352791e-02);
}

// What the leading half of a square root lacks.
double rootTail(double square, double root) {
    return (square - leadingHalf(root) * leadingHalf(root)) / (root + leadingHalf(root));
}

// x - atan(x), for x up to 7/16.
double arctangentDeficit(double x) {
    const double square = x * x;
    const double fourth = square * square;
    const double odd =
        square * polynomial(fourth, 3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
                            6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02);
    const double even =
        fourth * polynomial(fourth, -1.99999999998764832476e-01, -1.11111104054623557880e-01,
                            -7.69187620504482999495e-02, -5.83357013379057348645e-02, -3.65315727442169155270e-02);
    return x * (odd + even);
}

double positiveArctangent(double x) {
    const auto beyond = [](double angle, double angleTail, double rest) {
        return angle - ((arctangentDeficit(rest) - angleTail) - rest);
    };
    if (x < 0x1p-29) return x;
    if (x < 0.4375) return x - arctangentDeficit(x);
    if (x < 0.6875) return beyond(4.63647609000806093515e-01, 2.26987774529616870924e-17, (2 * x - 1) / (2 + x));
    if (x < 1.1875) return beyond(kQuarterPi, kHalfPiTail / 2, (x - 1) / (x + 1));
    if (x < 2.4375) return beyond(9.82793723247329054082e-01, 1.39033110312309984516e-17, (x - 1.5) / (1 + 1.5 * x));
    return beyond(kHalfPi, kHalfPiTail, -1 / x);
}

}  // namespace

double sin(double x) {
    return sineAfterQuadrants(x, 0);
}

double cos(double x) {
    return sineAfterQuadrants(x, 1);
}

double tan(double x) {
    return std::isfinite(x) ? reducedTangent(reduce(x)) : kNotANumber;
}

double asin(double x) {
    const double magnitude = std::abs(x);
    if (!(magnitude <= 1)) return kNotANumber;
    if (magnitude < 0x1p-27) return x;
    if (magnitude < 0.5) return x + x * arcsineExcess(x * x);
    const double square = (1 - magnitude) * 0.5;
    const double root = std::sqrt(square);
    const double excess = arcsineExcess(square);
    if (upperBits(x) >= 0x3fef3333) return std::copysign(kHalfPi - (2 * (root + root * excess) - kHalfPiTail), x);
    const double small = 2 * root * excess - (kHalfPiTail - 2 * rootTail(square, root));
    return std::copysign(kQuarterPi - (small - (kQuarterPi - 2 * leadingHalf(root))), x);
}

double acos(double x) {
    if (!(std::abs(x) <= 1)) return kNotANumber;
    if (x == 1) return 0;
    if (std::abs(x) < 0.5) return kHalfPi - (x - (kHalfPiTail - x * arcsineExcess(x * x)));
    const double square = (1 - std::abs(x)) * 0.5;
    const double root = std::sqrt(square);
    const double excess = arcsineExcess(square) * root;
    if (x < 0) return kPi - 2 * (root + (excess - kHalfPiTail));
    return 2 * (leadingHalf(root) + (excess + rootTail(square, root)));
}

double atan(double x) {
    return std::isnan(x) ? x : std::copysign(positiveArctangent(std::abs(x)), x);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return kNotANumber;
    const bool left = std::signbit(x);
    if (y == 0) return std::copysign(left ? kPi : 0, y);
    if (std::isinf(x) && std::isinf(y)) return std::copysign(left ? 3 * kQuarterPi : kQuarterPi, y);
    if (x == 0 || std::isinf(y)) return std::copysign(kHalfPi, y);
    const double angle = positiveArctangent(std::abs(y / x));
    return std::copysign(left ? kPi - (angle - 2 * kHalfPiTail) : angle, y);
}

double exp(double x) {
    constexpr double kBeyondRange = 750;
    if (std::isnan(x)) return x;
    if (std::abs(x) > kBeyondRange) return x < 0 ? 0 : kInfinity;
    // Whole doublings go into the exponent, and Taylor's series gives the rest.
    const int doublings = static_cast<int>(std::round(x * std::numbers::log2e));
    const double rest = x - doublings * std::numbers::ln2;
    return std::ldexp(polynomial(rest, 1.0, 1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040,
                                 1.0 / 40320, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600),
                      doublings);
}

double log(double x) {
    if (x == 0) return -kInfinity;
    if (!(x > 0)) return kNotANumber;
    if (x == kInfinity) return x;
    int doublings = 0;
    double fraction = std::frexp(x, &doublings);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --doublings;
    }
    // The logarithm of the fraction is twice the inverse hyperbolic tangent of this ratio.
    const double ratio = (fraction - 1) / (fraction + 1);
    const double series =
        polynomial(ratio * ratio, 1.0, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17);
    return doublings * std::numbers::ln2 + 2 * ratio * series;
}

double pow(double base, double exponent) {
    return exponent == 0 || base == 1 ? 1 : exp(exponent * log(base));
}

}  // namespace softkey::strict
