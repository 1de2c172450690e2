#pragma once

#include <doctest/doctest.h>

#include "base/os/files.h"
#include "tests/cli/program.h"

namespace softkey::contract {

using nlohmann::json;

// Has the suite of one MIDlet for each verdict in its folder games/.
class Workbench : public Program {
public:
    Workbench() { install("verdicts.jar"); }

    // Replaces it with a suite of one MIDlet, which the JAD chooses.
    void keepOnly(const std::string& className, const std::string& attributes = "") const {
        install("single.jar");
        write("games/verdicts.jad", "MIDlet-1: Only,," + className + "\n" + attributes);
    }

    void install(const std::string& jar) const {
        write("games/verdicts.jar", std::string(asText(readFile(VERDICTS_FOLDER "/" + jar, 1 << 20))));
    }

    json results(const std::string& out = "out") const { return json::parse(read(out + "/results.json")); }

    json result(const std::string& id, const std::string& out = "out") const {
        const json all = results(out);
        for (const json& each : all.at("results")) {
            if (each.at("id") == id) return each;
        }
        FAIL("there is no result for " << id);
        return {};
    }
};

}  // namespace softkey::contract
