#include "base/os/late_function.h"

#include <doctest/doctest.h>

#include <stdexcept>

namespace softkey {
namespace {

TEST_CASE("a function is loaded at its first call, and one that is absent is named") {
    const LateFunction<double(double)> cubeRoot("libm.so.6", "cbrt");
    CHECK(cubeRoot(8) == 2);
    const LateFunction<void()> ofNoLibrary("libnothing.so.1", "run");
    CHECK_THROWS_WITH_AS(ofNoLibrary(), doctest::Contains("libnothing.so.1"), std::runtime_error);
    const LateFunction<void()> absent("libm.so.6", "noSuchFunction");
    CHECK_THROWS_WITH_AS(absent(), doctest::Contains("noSuchFunction"), std::runtime_error);
}

}  // namespace
}  // namespace softkey
