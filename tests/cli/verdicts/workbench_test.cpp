#include <doctest/doctest.h>
#include <expat.h>
#include <unistd.h>

#include <csignal>

#include "host/workbench/workers.h"
#include "tests/cli/verdicts/workbench.h"

namespace softkey::contract {
namespace {

bool isWellFormedXml(const std::string& text) {
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    return XML_Parse(parser.get(), text.data(), static_cast<int>(text.size()), XML_TRUE) == XML_STATUS_OK;
}

TEST_CASE_FIXTURE(Workbench, "each verdict comes with its evidence") {
    write("games/more/notes.JAR", "not an archive");
    CHECK(run("test games --out out --duration 16s --check-restore") == 1);
    const std::pair<const char*, const char*> kExpected[] = {
        {"plays", "key SOFT"},
        {"plays", "a tap"},
        {"starts", "no input changed"},
        {"blank", "one colour since 1.0 s"},
        {"blank", "never showed"},
        {"hung", "deadlocked"},
        {"hung", "callback"},
        {"hung", "without rest"},
        {"crashed", "IllegalStateException"},
        {"crashed", "in the loop"},
        {"missing-api", "SipAddress, of SIP"},
        {"plays", "changed the picture"},
    };
    for (size_t index = 0; index < std::size(kExpected); ++index) {
        const json each = result("verdicts." + std::to_string(index + 1));
        INFO(each.dump(1));
        CHECK(each.at("verdict") == kExpected[index].first);
        CHECK(holds(each.at("reason"), kExpected[index].second));
        CHECK(each.at("failures").empty());
    }
    CHECK(results().at("summary").at("not-a-midlet") == 1);
    CHECK(results().at("missing_apis").at(0).at("needed_by") == 1);
    CHECK(holds(result("verdicts.6").at("threads"), "lockBoth"));
    CHECK(holds(result("verdicts.10").at("exceptions").at(0).at("stack").at(0), "LateCrash.run"));

    INFO("the explorer gets past the splash, the prompt and Exit, and its script plays the same frames");
    const json menus = result("verdicts.1");
    CHECK(menus.at("status") == "running");
    CHECK(holds(read("out/" + menus.at("log").get<std::string>()), "playing"));
    const std::string script = "out/" + menus.at("reproduce").get<std::string>();
    CHECK(run("run games/verdicts.jar --headless --report report.json --screenshot end.png --script " + script) == 0);
    CHECK(phone().at("frames_hash") == menus.at("frames_hash"));
    CHECK(picture("end.png") == picture("out/" + menus.at("pictures").back().at("path").get<std::string>()));

    INFO("text from a JAR stays text");
    CHECK(isWellFormedXml(read("out/junit.xml")));
    CHECK(holds(read("out/junit.xml"), R"(tests="13" failures="8" errors="0" skipped="1")"));
    CHECK(holds(read("out/index.html"), "&lt;/pre&gt;&lt;img src=x"));
    CHECK_FALSE(holds(read("out/index.html"), "<img src=x"));
}

TEST_CASE_FIXTURE(Workbench, "a script beside a JAR drives it, and may not reach outside") {
    keepOnly("Menus");
    const std::string toPlay = "wait 4s\npress SOFT1\npress DOWN\npress DOWN\npress FIRE\npress RIGHT\n";
    write("games/verdicts.script",
          "# options: --screen 128x160 --screenshot leak.png\n" + toPlay + "expect-log playing\n");
    CHECK(run("test games --out out") == 0);
    CHECK(results().at("results").size() == 1);
    CHECK(result("verdicts.script").at("screen") == "128x160");
    CHECK(result("verdicts.script").at("verdict") == "plays");
    CHECK_THROWS(read("leak.png"));

    write("games/verdicts.wrong.script", toPlay + "expect-log winning 1s\n");
    CHECK(run("test games --out out") == 1);
    CHECK(holds(out, "failed: verdicts.wrong.script: line 7"));

    write("games/verdicts.wrong.script", "prss FIRE\n");
    CHECK(run("test games --out out") == 2);
    CHECK(holds(err, "verdicts.wrong.script:1"));
}

TEST_CASE_FIXTURE(Workbench, "the explorer returns to the keys when taps stop leading anywhere") {
    keepOnly("TapThenKeys");
    REQUIRE(run("test games --out out --duration 30s") == 0);
    CHECK(holds(read("out/cases/verdicts.1/log.txt"), "keys were tried again"));
}

TEST_CASE_FIXTURE(Workbench, "the explorer tries again the keys that came too early") {
    keepOnly("DeafAtFirst");
    REQUIRE(run("test games --out out --duration 9s") == 0);
    CHECK(result("verdicts.1").at("verdict") == "plays");
}

TEST_CASE_FIXTURE(Workbench, "the explorer scrolls a text, skips a story and moves through a List") {
    write("games/verdicts.toml", "device = 'nokia-s40'\nscreen = '128x128'\n");
    for (const std::string midlet : {"Obstacles$LongText", "Obstacles$LongStory", "Obstacles$LateInList"}) {
        INFO(midlet);
        keepOnly(midlet);
        REQUIRE(run("test games --out out") == 0);
        CHECK(holds(read("out/cases/verdicts.1/log.txt"), "playing"));
    }
}

TEST_CASE_FIXTURE(Workbench, "an endless animation does not keep the explorer from the arrows") {
    write("games/verdicts.toml", "device = 'nokia-s40'\nscreen = '128x128'\n");
    keepOnly("Obstacles$Ticking");
    REQUIRE(run("test games --out out") == 0);
    CHECK(holds(result("verdicts.1").at("reason"), "key RIGHT"));
}

TEST_CASE_FIXTURE(Workbench, "a run that ends under the phone's own menu is not blank") {
    keepOnly("Obstacles$LateInList");
    write("games/verdicts.script", "wait 1s\npress SOFT1\nwait 10s\n");
    REQUIRE(run("test games --out out") == 0);
    CHECK(result("verdicts.script").at("verdict") == "plays");
}

TEST_CASE_FIXTURE(Workbench, "a game that refers to a missing API and answers only with Alerts does not play") {
    keepOnly("Faults$Apologises");
    CHECK(run("test games --out out --duration 8s") == 1);
    CHECK(holds(out, "missing-api: verdicts.1: input only brings up an Alert, and it refers to SIP"));
    keepOnly("Faults$ApologisesOnce");
    CHECK(run("test games --out out --duration 8s") == 0);
    CHECK(result("verdicts.1").at("verdict") == "plays");
}

TEST_CASE_FIXTURE(Workbench, "a baseline shows what changed, and only a regression fails") {
    keepOnly("Touch");
    REQUIRE(run("test games --out base --duration 5s") == 0);
    CHECK(run("test games --out out --duration 5s --baseline base") == 0);
    CHECK(results().at("changes").empty());

    keepOnly("Touch", "Ink: FF0000\n");
    CHECK(run("test games --out out --duration 5s --baseline base") == 0);
    const json change = results().at("changes").at(0);
    CHECK(change.at("kind") == "changed");
    const Bitmap difference = picture("out/" + change.at("difference").get<std::string>());
    const Bitmap before = picture("out/" + change.at("before").get<std::string>());
    const Bitmap after = picture("out/" + change.at("after").get<std::string>());
    for (size_t at = 0; at < after.pixels.size(); ++at) {
        const bool isGrey = (difference.pixels[at] & 0xFF) == (difference.pixels[at] >> 16 & 0xFF);
        if (isGrey != (before.pixels[at] == after.pixels[at])) FAIL("pixel " << at << " is marked wrongly");
    }

    keepOnly("Touch", "Ink: none\n");
    CHECK(run("test games --out out --duration 5s --baseline base") == 1);
    CHECK(holds(out, "regression: verdicts.1: plays -> crashed"));
    CHECK(run("test games --out again --duration 5s --baseline out") == 0);
    CHECK(run("test games --out out --baseline out") == 2);
    CHECK(run("test games --out out --baseline games") == 2);
    CHECK(run("test absent --out out") == 2);
}

TEST_CASE_FIXTURE(Workbench, "an interrupted run resumes, and a complete one starts afresh") {
    keepOnly("Faults$Spinner");
    write("games/a.jar", "not an archive");
    const std::string command = "test games --out out --jobs 1 --duration 100h --time-limit 2s";
    start(command);
    REQUIRE(prints("[1/2]"));
    signal(SIGINT);
    CHECK(wait() == 130);
    CHECK(run(command) == 1);
    CHECK(holds(err, "resuming, with 1 of 2"));
    CHECK(holds(result("verdicts.1").at("reason"), "limit on processor time"));
    start(command);
    CHECK(prints("[1/2]"));
    CHECK_FALSE(holds(err, "resuming"));
}

// The next test starts this program again to run only this.
TEST_CASE("as a worker" * doctest::skip()) {
    const std::string order = readStandardInput();
    if (order == "die") raise(SIGKILL);
    while (order == "sleep") pause();
    _exit(0);
}

TEST_CASE("a worker that dies or passes a limit takes no other with it") {
    using Kind = host::Workers::Ending::Kind;
    using std::chrono::seconds;
    const auto endingOf = [](host::Workers::Limits limits, std::string_view order) {
        host::Workers workers(limits);
        workers.start(0, {"--no-skip", "--no-intro", "--test-case=as a worker"}, order);
        std::vector<host::Workers::Ending> endings;
        while (endings.empty()) endings = workers.poll();
        return endings.front();
    };
    const host::Workers::Limits roomy{seconds(100), SIZE_MAX};
    CHECK(endingOf(roomy, "finish").kind == Kind::Finished);
    CHECK(holds(endingOf(roomy, "die").cause, "signal 9"));
    CHECK(endingOf({seconds(100), 1}, "sleep").kind == Kind::OutOfMemory);
    CHECK(endingOf({seconds(0), SIZE_MAX}, "sleep").kind == Kind::OutOfTime);
}

}  // namespace
}  // namespace softkey::contract
