#include <cmath>

#include "base/strict_math.h"
#include "vm/cldc/natives.h"

namespace softkey::vm::cldc {
namespace {

constexpr Time kTrigonometryCost{400};

template <auto kFunction, class... Arguments>
double charged(Vm& vm, Arguments... arguments) {
    vm.charge(kTrigonometryCost);
    return kFunction(arguments...);
}

// Unlike fmin and fmax, Java lets NaN win and puts -0 below +0.
template <class Real>
void bindOrdering(NativeTable::ClassBinder math) {
    math.bind("abs", [](Real a) { return std::abs(a); })
        .bind("min", [](Real a, Real b) { return std::isnan(a) || a < b || (a == b && std::signbit(a)) ? a : b; })
        .bind("max", [](Real a, Real b) { return std::isnan(a) || a > b || (a == b && std::signbit(b)) ? a : b; });
}

}  // namespace

void bindMath(NativeTable& natives) {
    NativeTable::ClassBinder math = natives.in("java/lang/Math");
    math.bind<charged<strict::sin, double>>("sin")
        .bind<charged<strict::cos, double>>("cos")
        .bind<charged<strict::tan, double>>("tan")
        .bind<charged<strict::asin, double>>("asin")
        .bind<charged<strict::acos, double>>("acos")
        .bind<charged<strict::atan, double>>("atan")
        .bind<charged<strict::atan2, double, double>>("atan2")
        .bind("sqrt", [](double a) { return std::sqrt(a); })
        .bind("ceil", [](double a) { return std::ceil(a); })
        .bind("floor", [](double a) { return std::floor(a); });
    bindOrdering<float>(math);
    bindOrdering<double>(math);
}

}  // namespace softkey::vm::cldc
