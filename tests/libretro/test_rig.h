#pragma once

#include <doctest/doctest.h>

#include <filesystem>

#include "base/os/files.h"
#include "host/core/session/pictures.h"
#include "midp/saves/saves_file.h"
#include "tests/libretro/small_front_end.h"

namespace softkey::libretro {

inline constexpr const char* kProbe = BUILD_FOLDER "/tests/cli/contract_probe.jar";
inline constexpr int kSecond = 60;

inline std::string sample(const std::string& name) {
    return BUILD_FOLDER "/samples/" + name + ".jad";
}

inline bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

// The front end with the date of a headless run. A rule that the core has broken fails the test.
struct Rig : SmallFrontEnd {
    Rig() { setOption("fixed_date", "on"); }
    ~Rig() { CHECK(faults == ""); }

    // Starts the probe, which prints each key, and saves at its start, on key 1 and at its end.
    void startProbe() {
        REQUIRE(load(kProbe));
        run(kSecond / 2);
        takeLog();
    }
    // What the game prints for one press.
    std::string logOfPress(unsigned button, unsigned port = 0) {
        press(button, port);
        return takeLog();
    }
    int64_t recordsOnDisk(int phone = 1) const {
        int64_t records = 0;
        std::error_code absent;
        const std::string folder = saveFolder + "/softkey/phone-" + std::to_string(phone);
        for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
            if (entry.path().extension() == ".saves") records += midp::readSavesFile(entry.path()).data.recordCount();
        }
        return records;
    }
    // Has the program play a script headless, in this front end's folder.
    void runProgram(const std::string& game, const std::string& script, const std::string& options = "") const {
        writeFile(path("twin.script"), script);
        const std::string command = "cd '" + path("") +
                                    "' && XDG_CACHE_HOME=\"$PWD\" '" BUILD_FOLDER "/softkey' run '" + game +
                                    "' --headless --script twin.script " + options + " >twin.log 2>&1";
        const int status = std::system(command.c_str());
        INFO(asText(readFile(path("twin.log"), 1 << 20)));
        REQUIRE(status == 0);
    }
};

}  // namespace softkey::libretro
