#include <bit>
#include <cmath>
#include <limits>

#include "base/text.h"
#include "vm/cldc/natives.h"
#include "vm/cldc/number_text.h"

namespace softkey::vm::cldc {
namespace {

SOFTKEY_JAVA_ERROR(NumberFormatError, "java/lang/NumberFormatException");

constexpr Time kRealTextCost{2000};

int64_t parseIntegerOrThrow(Vm& vm, std::optional<std::u16string_view> text, int32_t radix, int64_t maximum) {
    if (!text) throw NumberFormatError("null");
    chargeForCharacters(vm, text->size());
    if (const auto number = parseInteger(*text, radix, maximum)) return *number;
    throw NumberFormatError(toUtf8(*text));
}

template <class Real, class Bits>
void bindReal(NativeTable::ClassBinder type, const char* parse, const char* toBits, const char* fromBits) {
    type.bind("toString",
              [](Vm& vm, Real number) {
                  vm.charge(kRealTextCost);
                  return realToText(number);
              })
        .bind(parse,
              [](Vm& vm, const std::string& text) {
                  vm.charge(kRealTextCost);
                  chargeForCharacters(vm, text.size());
                  if (const auto number = parseReal<Real>(text)) return *number;
                  throw NumberFormatError(text);
              })
        .bind("isNaN", [](Real number) { return std::isnan(number); })
        .bind(toBits,
              [](Real number) {
                  return std::bit_cast<Bits>(std::isnan(number) ? std::numeric_limits<Real>::quiet_NaN() : number);
              })
        .bind(fromBits, [](Bits bits) { return std::bit_cast<Real>(bits); });
}

}  // namespace

void bindNumbers(NativeTable& natives) {
    natives.in("java/lang/Character").bind<digitValue>("digit");
    natives.in("java/lang/Long").bind<integerToText>("toString").bind<parseIntegerOrThrow>("parse");
    bindReal<float, int32_t>(natives.in("java/lang/Float"), "parseFloat", "floatToIntBits", "intBitsToFloat");
    bindReal<double, int64_t>(natives.in("java/lang/Double"), "parseDouble", "doubleToLongBits", "longBitsToDouble");
}

}  // namespace softkey::vm::cldc
