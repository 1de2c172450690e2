#pragma once

#include <sys/types.h>

#include <nlohmann/json.hpp>
#include <string>

#include "base/bitmap.h"
#include "base/os/scratch_folder.h"

namespace softkey::contract {

inline bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

// As probe.jad, it starts a MIDlet whose picture never changes.
inline constexpr const char* kStillJad =
    "MIDlet-Name: Probe\nMIDlet-Jar-URL: probe.jar\nMIDlet-1: Still, , probe.Still\n";

// The same for one that plays MIDI.
inline constexpr const char* kTuneJad = "MIDlet-Name: Probe\nMIDlet-Jar-URL: probe.jar\nMIDlet-1: Tune, , probe.Tune\n";

// Runs softkey in a scratch folder that has probe.jar and probe.jad, and that stands for the user's home.
class Program {
public:
    Program();
    ~Program();

    // The arguments go through the shell. Gives the exit status, and leaves the output in `out` and `err`.
    int run(const std::string& arguments);
    // Runs the probe headless with this script and with a report.
    int play(const std::string& script, const std::string& options = "");

    void start(const std::string& arguments);
    // Whether the running program prints this, on either stream, within a generous time.
    bool prints(const std::string& text);
    // So that prints() waits for it to be printed again.
    void forgetOutput() const;
    void signal(int number) const;
    int wait();

    std::string path(const std::string& name) const { return folder_.path() + "/" + name; }
    void write(const std::string& name, const std::string& content) const;
    std::string read(const std::string& name) const;
    Bitmap picture(const std::string& name) const;
    nlohmann::json report() const { return nlohmann::json::parse(read("report.json")); }
    nlohmann::json phone(int number = 1) const { return report().at("phones").at(number - 1); }

    std::string out;
    std::string err;
    // Shell assignments to go before the program's name.
    std::string environment;

private:
    ScratchFolder folder_;
    pid_t child_ = -1;
};

}  // namespace softkey::contract
