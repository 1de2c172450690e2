#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "vm/environment.h"

namespace softkey::host {

// Prints "softkey: MESSAGE" to stderr.
void tell(std::string_view message);

// Where the phones' output and Softkey's messages about them go. By default that is stdout and stderr.
class Console {
public:
    // A notice goes to stderr too, but is something that a player in a window should see.
    enum class Stream { Out, Error, Notice };
    // Takes one line, without its ending.
    using Writer = std::function<void(Stream, const std::string&)>;
    static void writeToTerminal(Stream stream, const std::string& line);

    explicit Console(Writer writer = writeToTerminal, std::set<std::string, std::less<>> traces = {})
        : writer_(std::move(writer)), traces_(std::move(traces)) {}

    // With several phones, each line says whose it is.
    void showPhoneNumbers() { showsNumbers_ = true; }
    bool traces(std::string_view category) const { return !traces_.empty() && traces_.contains(category); }

    void print(int phone, std::string_view line, Stream stream) const;
    // A message that keeps coming, as from a game that throws in every frame, is shown only a few times.
    void log(int phone, Time now, vm::LogLevel level, std::string_view category, std::string_view message);

private:
    std::string prefix(int phone) const;

    Writer writer_;
    std::set<std::string, std::less<>> traces_;
    bool showsNumbers_ = false;
    std::unordered_map<size_t, int> timesShown_;
};

}  // namespace softkey::host
