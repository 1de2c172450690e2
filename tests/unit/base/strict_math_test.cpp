// The trigonometry is tested bit for bit from Java, in tests/vm. These functions are compared with the C library.

#include "base/strict_math.h"

#include <doctest/doctest.h>

#include <cmath>

namespace softkey {
namespace {

bool agreeTo13Digits(double value, double expected) {
    return std::abs(value - expected) <= 1e-13 * std::abs(expected);
}

TEST_CASE("strict exp, log and pow agree with the C library") {
    for (int step = -700; step <= 700; ++step) {
        const double x = step * 0.37;
        CAPTURE(x);
        CHECK(agreeTo13Digits(strict::exp(x), std::exp(x)));
        CHECK(agreeTo13Digits(strict::log(std::exp(x)), std::log(std::exp(x))));
        CHECK(agreeTo13Digits(strict::pow(0.8, x), std::pow(0.8, x)));
    }
}

TEST_CASE("strict exp, log and pow at the ends of their ranges") {
    CHECK(strict::exp(-1e9) == 0);
    CHECK(std::isinf(strict::exp(1e9)));
    CHECK(strict::log(1) == 0);
    CHECK(std::isnan(strict::log(-1)));
    CHECK(strict::pow(0, 0) == 1);
    CHECK(strict::pow(0, 5) == 0);
}

}  // namespace
}  // namespace softkey
