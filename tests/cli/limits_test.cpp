#include <doctest/doctest.h>
#include <zip.h>

#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

// The kernel refuses the program more memory than this, and kills it if a refusal is not quick.
struct CappedProgram : Program {
    CappedProgram() { environment = "prlimit --as=1073741824 --cpu=20"; }

    void addToJar(const std::string& name, const std::string& content) const {
        zip_t* const jar = zip_open(path("probe.jar").c_str(), 0, nullptr);
        REQUIRE(jar);
        const zip_int64_t index = zip_file_add(
            jar, name.c_str(), zip_source_buffer(jar, content.data(), content.size(), 0), ZIP_FL_OVERWRITE);
        REQUIRE(zip_set_file_compression(jar, index, ZIP_CM_DEFLATE, 1) == 0);
        REQUIRE(zip_close(jar) == 0);
    }

    int runFault(const std::string& fault) {
        return run("probe.jar --headless --midlet 2 --duration 20s --report report.json --property Fault=" + fault);
    }
};

TEST_SUITE("limits") {
    TEST_CASE_FIXTURE(CappedProgram, "a game that takes without end gets a Java error, and runs on") {
        const std::pair<std::string, std::string> refusals[] = {
            {"recursion", "java.lang.StackOverflowError"},
            {"objects", "java.lang.OutOfMemoryError: objects would pass the limit of 128 MiB"},
            {"images", "java.lang.OutOfMemoryError: images, scenes and sounds would pass the limit of 256 MiB"},
            {"threads", "java.lang.OutOfMemoryError: a phone can run at most 1024 threads"},
        };
        for (const auto& refusal : refusals) {
            CHECK(runFault(refusal.first) == 0);
            CAPTURE(out);
            CHECK(holds(out, "refused: " + refusal.second));
            CHECK(phone()["frames"] > 0);
        }
    }

    TEST_CASE_FIXTURE(CappedProgram, "an endless loop ends with the duration") {
        CHECK(run("probe.jar --headless --midlet 2 --duration 2s --report report.json --property Fault=loop") == 0);
        CHECK(phone()["time_ms"] == 2000);
        CHECK(phone()["frames"] == 0);
    }

    TEST_CASE_FIXTURE(CappedProgram, "rewind does not fill the memory with a game's changes") {
        environment = "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy MALLOC_ARENA_MAX=1 " + environment;
        CHECK(run("probe.jar --midlet 2 --speed max --duration 10s --property Fault=changes") == 0);
        CAPTURE(out);
        CHECK(holds(out, "changed"));
    }

    TEST_CASE_FIXTURE(CappedProgram, "a PNG of 65535x65535 is refused by its size") {
        using namespace std::string_literals;
        addToJar("picture.png",
                 "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\xFF\xFF\0\0\xFF\xFF\x08\x06\0\0\0\xB6\x05\xD9\x50"
                 "\0\0\0\0IDAT\x35\xAF\x06\x1E\0\0\0\0IEND\xAE\x42\x60\x82"s);
        CHECK(runFault("picture") == 0);
        CAPTURE(out);
        CHECK(holds(out, "refused: java.io.IOException"));
        CHECK(holds(out, "65535x65535"));
    }

    TEST_CASE_FIXTURE(CappedProgram, "a ZIP bomb is refused, in one entry or spread over classes") {
        addToJar("picture.png", std::string(65 << 20, '\0'));
        CHECK(runFault("picture") == 0);
        CHECK(holds(out, "refused: java.io.IOException"));
        CHECK(holds(err, "picture.png unpacks to more than the limit of 64 MiB"));
        for (const char* name : {"A.class", "B.class"}) addToJar(name, std::string(33 << 20, '\0'));
        CHECK(runFault("none") == 2);
        CHECK(holds(err, "its classes unpack to more than the limit of 64 MiB"));
    }
}

}  // namespace
}  // namespace softkey::contract
