#include <doctest/doctest.h>

#include "tests/unit/vm/assembled_guest.h"

namespace softkey::testing {
namespace {

// When the guest ends after counting down from `count`, in a loop of 7 bytecodes of which a callee has 2.
Time timeToCountDown(int count) {
    AssembledGuest guest;
    guest.main.addMethod(ClassBuilder::kStatic, "same", "(I)I", {kIload, 0, kIreturn});
    const Bytes loop = Bytes{kNop, kIinc, 0, 0xFF, kIload, 0} + guest.callStatic("Main", "same", "(I)I");
    guest.run(Bytes{kSipush} + u16(count) + Bytes{kIstore, 0} + loop + Bytes{kIfeq + 1} + u16(-loop.size()) +
              Bytes{kAconstNull, kAthrow});
    return guest.vm.incidents().exceptions.at(0).time;
}

TEST_CASE("time is charged for each original bytecode") {
    CHECK(timeToCountDown(1100) - timeToCountDown(100) == 1000 * 7 * vm::Options().bytecodeCost);
}

// The same, in a loop of 10 bytecodes of which a getter has 3.
Time timeToCallGetter(int count) {
    AssembledGuest guest;
    guest.main.addField(0, "value", "I");
    guest.main.addMethod(0, "get", "()I",
                         Bytes{kAload, 0, kGetfield} + guest.main.field("Main", "value", "I") + Bytes{kIreturn});
    const Bytes loop = Bytes{kNop, kIinc, 0, 0xFF, kDup, kInvokevirtual} + guest.main.method("Main", "get", "()I") +
                       Bytes{kPop, kIload, 0};
    guest.run(Bytes{kSipush} + u16(count) + Bytes{kIstore, 0, kNew} + guest.main.type("Main") + loop +
              Bytes{kIfeq + 1} + u16(-loop.size()) + Bytes{kAconstNull, kAthrow});
    return guest.vm.incidents().exceptions.at(0).time;
}

TEST_CASE("a getter costs its bytecodes, although it runs without a frame") {
    CHECK(timeToCallGetter(1100) - timeToCallGetter(100) == 1000 * 10 * vm::Options().bytecodeCost);
}

// The same, in a loop of 7 bytecodes of which an empty method has 2.
Time timeToCallNothing(int count) {
    AssembledGuest guest;
    guest.main.addMethod(ClassBuilder::kStatic, "nothing", "()V", {kNop, kReturn});
    const Bytes loop = Bytes{kNop, kIinc, 0, 0xFF} + guest.callStatic("Main", "nothing") + Bytes{kIload, 0};
    guest.run(Bytes{kSipush} + u16(count) + Bytes{kIstore, 0} + loop + Bytes{kIfeq + 1} + u16(-loop.size()) +
              Bytes{kAconstNull, kAthrow});
    return guest.vm.incidents().exceptions.at(0).time;
}

TEST_CASE("an empty method costs its bytecodes, although it runs without a frame") {
    CHECK(timeToCallNothing(1100) - timeToCallNothing(100) == 1000 * 7 * vm::Options().bytecodeCost);
}

TEST_CASE_FIXTURE(AssembledGuest, "an endless loop ends its slice on time") {
    SUBCASE("of jumps") {
        start({kGoto, 0, 0});
    }
    SUBCASE("of exceptions") {
        start({kAconstNull, kAthrow, kAthrow}, u16(0) + u16(3) + u16(2) + u16(0));
    }
    vm.runUntil(30ms);
    CHECK(vm.now() >= 30ms);
    CHECK(vm.now() < 31ms);
    CHECK(vm.guestThreadCount() == 1);
}

TEST_CASE_FIXTURE(AssembledGuest, "a restore makes a class uninitialised again") {
    ClassBuilder lazy("Lazy");
    lazy.addField(ClassBuilder::kStatic, "value", "I");
    lazy.addMethod(ClassBuilder::kStatic, "<clinit>", "()V",
                   Bytes{kIconst5, kPutstatic} + lazy.field("Lazy", "value", "I") + Bytes{kReturn});
    add(lazy);
    start(printInt(Bytes{kGetstatic} + main.field("Lazy", "value", "I")) + Bytes{kReturn});
    const auto before = vm.checkpoint();
    vm.runUntil(5ms);
    vm.restore(*before);
    vm.runUntil(5ms);
    CHECK(output == "55");
}

TEST_CASE_FIXTURE(AssembledGuest, "a thread that starts another has time to finish setting up") {
    ClassBuilder other("Other", "java/lang/Thread");
    other.addMethod(ClassBuilder::kPublic, "run", "()V", {kAconstNull, kAthrow});
    add(other);
    run(Bytes{kNew} + main.type("Other") + Bytes{kInvokevirtual} + main.method("Other", "start", "()V") +
        Bytes{kGoto, 0, 0});
    const Time otherRanAt = vm.incidents().exceptions.at(0).time;
    CHECK(otherRanAt > 100ms);
    CHECK(otherRanAt < 102ms);
}

TEST_CASE_FIXTURE(AssembledGuest, "the thread dump names a deadlock and who holds each lock") {
    const auto lockBoth = [](ClassBuilder& type, const char* first, const char* second) {
        return Bytes{kLdcW} + type.string(first) + Bytes{kMonitorenter, kInvokestatic} +
               type.method("java/lang/Thread", "yield", "()V") + Bytes{kLdcW} + type.string(second) +
               Bytes{kMonitorenter, kReturn};
    };
    ClassBuilder other("Other", "java/lang/Thread");
    other.addMethod(ClassBuilder::kPublic, "run", "()V", lockBoth(other, "b", "a"));
    add(other);
    start(Bytes{kNew} + main.type("Other") + Bytes{kInvokevirtual} + main.method("Other", "start", "()V") +
          lockBoth(main, "a", "b"));
    vm.runUntil(5ms);
    CHECK(vm.nextWake() == kNever);
    CHECK(vm.dumpThreads().find("DEADLOCKED on the lock of a java.lang.String, held by \"main\"\n    at Other.run") !=
          std::string::npos);
}

}  // namespace
}  // namespace softkey::testing
