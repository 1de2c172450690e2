// Small programs that ask the PC for much work. Each must pay for it in virtual time, or be refused.

#include <doctest/doctest.h>

#include "tests/unit/vm/assembled_guest.h"

namespace softkey::testing {
namespace {

constexpr uint8_t kByteElements = 8;
constexpr uint8_t kCharElements = 5;

Bytes repeated(const Bytes& code, int times) {
    Bytes all;
    for (int count = 0; count < times; ++count) all = std::move(all) + code;
    return all;
}

Bytes pushPowerOfTwo(uint8_t exponent) {
    return {kIconst0 + 1, kBipush, exponent, kIshl};
}

TEST_CASE_FIXTURE(AssembledGuest, "code without a jump does not run far past its slice") {
    SUBCASE("of natives") {
        const Bytes collect = Bytes{kDup, kInvokevirtual} + main.method("java/lang/Runtime", "gc", "()V");
        start(callStatic("java/lang/Runtime", "getRuntime", "()Ljava/lang/Runtime;") + repeated(collect, 2000) +
              Bytes{kReturn});
    }
    SUBCASE("of allocations") {
        start(repeated(pushPowerOfTwo(24) + Bytes{kNewarray, kByteElements, kPop}, 200) + Bytes{kReturn});
    }
    vm.runUntil(5ms);
    CHECK(vm.now() < 50ms);
    CHECK(vm.guestThreadCount() == 1);
}

TEST_CASE_FIXTURE(AssembledGuest, "running out of memory takes time") {
    SUBCASE("for the collection that it brings on") {
        const Bytes keep = pushPowerOfTwo(24) + Bytes{kNewarray, kByteElements};
        CHECK(run(keep + pushPowerOfTwo(30) + Bytes{kNewarray, kByteElements}) == "java.lang.OutOfMemoryError");
    }
    SUBCASE("for the rows that were made") {
        CHECK(run(pushPowerOfTwo(16) + Bytes{kDup, kMultianewarray} + main.type("[[B") + Bytes{2}) ==
              "java.lang.OutOfMemoryError");
    }
    CHECK(vm.incidents().exceptions.at(0).time > 30ms);
}

TEST_CASE_FIXTURE(AssembledGuest, "a native's long text costs time, going in and coming out") {
    const Bytes name = pushPowerOfTwo(20) + Bytes{kNewarray, kCharElements} +
                       callStatic("java/lang/String", "valueOf", "([C)Ljava/lang/String;") +
                       Bytes{kIconst0, kBipush, 'x', kInvokevirtual} +
                       main.method("java/lang/String", "replace", "(CC)Ljava/lang/String;");
    CHECK(run(name + Bytes{kDup, kInvokevirtual} +
              main.method("java/lang/String", "getBytes", "(Ljava/lang/String;)[B")) ==
          "java.io.UnsupportedEncodingException");
    // Making the string takes 5 ms, each of its two crossings 2 ms, and failing with it 2 ms.
    CHECK(vm.incidents().exceptions.at(0).time > 9500us);
}

TEST_CASE_FIXTURE(AssembledGuest, "a native that fails is taken to have read its large arguments") {
    const Bytes copy = pushPowerOfTwo(24) + Bytes{kNewarray, kByteElements, kIconst0, kAconstNull, kIconst0, kIconst0} +
                       callStatic("java/lang/System", "arraycopy", "(Ljava/lang/Object;ILjava/lang/Object;II)V");
    CHECK(run(copy) == "java.lang.NullPointerException");
    // Making the array takes 5 ms.
    CHECK(vm.incidents().exceptions.at(0).time > 20ms);
}

TEST_CASE_FIXTURE(AssembledGuest, "System.gc takes longer when it really collects a large heap") {
    const Bytes keep = pushPowerOfTwo(24) + Bytes{kNewarray, kByteElements};
    run(keep + Bytes{kNew} + main.type("java/lang/ref/WeakReference") + callStatic("java/lang/System", "gc") +
        Bytes{kAconstNull, kAthrow});
    CHECK(vm.incidents().exceptions.at(0).time > 30ms);
}

TEST_CASE_FIXTURE(AssembledGuest, "a name is at most 4096 bytes long") {
    ClassBuilder type("A");
    std::string expected;
    SUBCASE("within") {
        type.addField(ClassBuilder::kPublic, std::string(4096, 'x'), "I");
    }
    SUBCASE("beyond") {
        type.addField(ClassBuilder::kPublic, std::string(4097, 'x'), "I");
        expected = "java.lang.ClassFormatError";
    }
    add(type);
    CHECK(run(Bytes{kNew} + main.type("A") + text(std::string(60000, 'x'))) == expected);
}

TEST_CASE_FIXTURE(AssembledGuest, "members that share one long name each count toward the limit on classes") {
    ClassBuilder type("A");
    for (int count = 0; count < 60000; ++count) type.addField(ClassBuilder::kPublic, std::string(4000, 'x'), "I");
    add(type);
    CHECK(run(Bytes{kNew} + main.type("A")) == "java.lang.OutOfMemoryError");
}

TEST_CASE_FIXTURE(AssembledGuest, "methods that are refused count toward the limit on classes") {
    Bytes calls;
    Bytes handlers;
    for (int count = 0; count < 100; ++count) {
        const std::string name = "astray" + std::to_string(count);
        main.addMethod(ClassBuilder::kStatic, name, "()V", {kGoto, 0x7F, 0});
        const size_t at = calls.size();
        calls = std::move(calls) + callStatic("Main", name) + Bytes{kAconstNull, kPop};
        handlers = std::move(handlers) + u16(at) + u16(at + 3) + u16(at + 4) + main.type("java/lang/VerifyError");
    }
    CHECK(run(calls, handlers) == "java.lang.OutOfMemoryError");
}

TEST_CASE_FIXTURE(AssembledGuest, "the message of a class that fails does not grow with each subclass") {
    constexpr int kClasses = 150;
    const auto nameOf = [](int index) { return std::string(1000, 'x') + std::to_string(index); };
    for (int index = 0; index < kClasses; ++index) add(ClassBuilder(nameOf(index), nameOf(index + 1)));
    try {
        vm.spawn(nameOf(0), "main");
        FAIL("the last superclass is absent");
    } catch (const vm::JavaError& error) {
        CHECK(std::string_view(error.what()).size() < 3000);
    }
}

}  // namespace
}  // namespace softkey::testing
