#include <doctest/doctest.h>

#include "tests/unit/vm/assembled_guest.h"

namespace softkey::testing {
namespace {

const std::string kVerifyError = "java.lang.VerifyError";

TEST_CASE("numbers and references cannot be confused") {
    const Bytes programs[] = {
        {kSipush, 0, 16, kArraylength},
        {kSipush, 0, 16, kIstore, 1, kAload, 1},
        {kAconstNull, kIconst5, kIadd},
        {kAload, 3},
        {kIload, 200},
        {kIconst0, kIreturn},
        {kPop},
        {kIconst0, kIstore, 0, kRet, 0},
        // One path leaves a number in local 1 and the other a reference.
        {kIconst5, kIstore, 1, kIconst0, kIfeq, 0, 6, kAconstNull, kAstore, 1, kAload, 1},
    };
    for (const Bytes& program : programs) CHECK(AssembledGuest().run(program) == kVerifyError);
}

TEST_CASE("control stays on instructions") {
    CHECK(AssembledGuest().run({kGoto, 0, 4, kSipush, 0, 0}) == kVerifyError);
    CHECK(AssembledGuest().run({kGoto, 0x7F, 0}) == kVerifyError);
    CHECK(AssembledGuest().run({kIconst0, kGoto, 0xFF, 0xFF}) == kVerifyError);
    CHECK(AssembledGuest().run({kBipush}) == kVerifyError);
    CHECK(AssembledGuest().run({0xFE}) == kVerifyError);
}

TEST_CASE_FIXTURE(AssembledGuest, "a fault matters only where it is reached") {
    CHECK(run(Bytes{kIconst0, kIfeq, 0, 6, kPop2, 0xFE, 0xFE} + printInt({kIconst5})).empty());
    CHECK(output == "5");
}

TEST_CASE_FIXTURE(AssembledGuest, "a tableswitch whose bounds are reversed takes its default") {
    CHECK(run(Bytes{kIconst0, kTableswitch, 0, 0} + u32(15) + u32(5) + u32(1) + printInt({kIconst5})).empty());
    CHECK(output == "5");
}

TEST_CASE_FIXTURE(AssembledGuest, "an object of the wrong class is refused") {
    main.addField(ClassBuilder::kPublic, "count", "I");
    SUBCASE("by a field") {
        CHECK(run(text("x") + Bytes{kGetfield} + main.field("Main", "count", "I")) == kVerifyError);
    }
    SUBCASE("as an array") {
        CHECK(run(text("x") + Bytes{kArraylength}) == kVerifyError);
    }
    SUBCASE("as another array") {
        CHECK(run({kIconst5, kNewarray, 10, kIconst0, kIaload + 4}) == kVerifyError);
    }
    SUBCASE("by throw") {
        CHECK(run(text("x") + Bytes{kAthrow}) == kVerifyError);
    }
    SUBCASE("by a call") {
        CHECK(run(make("java/lang/Object") + Bytes{kInvokevirtual} +
                  main.method("java/lang/String", "length", "()I")) == "java.lang.IncompatibleClassChangeError");
    }
    SUBCASE("by a native") {
        CHECK(run(make("java/lang/Object") +
                  callStatic("java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;")) ==
              "java.lang.ClassCastException");
    }
}

TEST_CASE_FIXTURE(AssembledGuest, "a guest cannot reach inside the library") {
    SUBCASE("a private field") {
        CHECK(run(text("x") + Bytes{kGetfield} + main.field("java/lang/String", "value", "[C")) ==
              "java.lang.NoSuchFieldError");
    }
    SUBCASE("a private method") {
        CHECK(run(callStatic("java/lang/Thread", "end")) == "java.lang.NoSuchMethodError");
    }
    SUBCASE("its own packages") {
        CHECK(run(callStatic("softkey/vm/Machine", "halt")) == "java.lang.NoClassDefFoundError");
    }
    SUBCASE("a final field") {
        CHECK(run(Bytes{kAconstNull, kPutstatic} + main.field("java/lang/System", "out", "Ljava/io/PrintStream;")) ==
              "java.lang.IllegalAccessError");
    }
    SUBCASE("a final class") {
        add(ClassBuilder("Text", "java/lang/String"));
        CHECK(run(Bytes{kNew} + main.type("Text")) == kVerifyError);
    }
    SUBCASE("by bringing its own") {
        ClassBuilder math("java/lang/Math");
        math.addMethod(ClassBuilder::kStatic, "abs", "(I)I", {kIconst0, kIreturn});
        add(math);
        CHECK(run(printInt(Bytes{kIconstM1} + callStatic("java/lang/Math", "abs", "(I)I"))).empty());
        CHECK(output == "1");
    }
}

TEST_CASE_FIXTURE(AssembledGuest, "a bad class fails when it is used") {
    std::string expected = "java.lang.ClassFormatError";
    SUBCASE("junk") {
        classes["A"] = {1, 2, 3, 4, 5};
    }
    SUBCASE("cut short") {
        classes["A"] = ClassBuilder("A").build();
        classes["A"].pop_back();
    }
    SUBCASE("too new") {
        classes["A"] = ClassBuilder("A").build(53);
        expected = "java.lang.UnsupportedClassVersionError";
    }
    SUBCASE("misnamed") {
        classes["A"] = ClassBuilder("B").build();
        expected = "java.lang.NoClassDefFoundError";
    }
    SUBCASE("its own ancestor") {
        add(ClassBuilder("A", "B"));
        add(ClassBuilder("B", "A"));
        expected = "java.lang.ClassCircularityError";
    }
    CHECK(run(printInt({kIconst5}) + Bytes{kNew} + main.type("A")) == expected);
    CHECK(output == "5");
}

TEST_CASE_FIXTURE(AssembledGuest, "only what a platform would supply is reported missing") {
    std::vector<std::string> expected;
    SUBCASE("a class") {
        run(callStatic("javax/microedition/sip/SipAddress", "go"));
        expected = {"javax.microedition.sip.SipAddress"};
    }
    SUBCASE("a member") {
        run(callStatic("java/lang/Math", "cbrt", "()D"));
        expected = {"java.lang.Math.cbrt()D"};
    }
    SUBCASE("the game's own class") {
        CHECK(run(callStatic("a", "go")) == "java.lang.NoClassDefFoundError");
    }
    SUBCASE("a probe") {
        CHECK(run(text("javax.x.Y") +
                  callStatic("java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;")) ==
              "java.lang.ClassNotFoundException");
    }
    CHECK(vm.incidents().missing == expected);
}

TEST_CASE_FIXTURE(AssembledGuest, "past a limit there is an error") {
    const std::string outOfMemory = "java.lang.OutOfMemoryError";
    const auto forever = [](const Bytes& body) { return body + Bytes{kGoto} + u16(-body.size()); };
    SUBCASE("recursion") {
        CHECK(run(callStatic("Main", "main")) == "java.lang.StackOverflowError");
    }
    SUBCASE("one huge array") {
        CHECK(run({kIconstM1, kIconst0 + 1, kIshl + 4, kNewarray, 11}) == outOfMemory);
    }
    SUBCASE("arrays without end") {
        const Bytes link = Bytes{kSipush, 0x7F, 0, kAnewarray} + main.type("java/lang/Object") +
                           Bytes{kDup, kIconst0, kAload, 0, kIastore + 4, kAstore, 0};
        CHECK(run(Bytes{kAconstNull, kAstore, 0} + forever(link)) == outOfMemory);
    }
    SUBCASE("threads without end") {
        ClassBuilder sleeper("Sleeper", "java/lang/Thread");
        sleeper.addMethod(ClassBuilder::kPublic, "run", "()V",
                          Bytes{kAload, 0, kInvokevirtual} + sleeper.method("Sleeper", "join", "()V") + Bytes{kReturn});
        add(sleeper);
        CHECK(run(forever(Bytes{kNew} + main.type("Sleeper") + Bytes{kInvokevirtual} +
                          main.method("Sleeper", "start", "()V"))) == outOfMemory);
    }
}

}  // namespace
}  // namespace softkey::testing
