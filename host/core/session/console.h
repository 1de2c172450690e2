#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "vm/environment.h"

namespace softkey::host {

// Where the phones' output and Softkey's messages about them go. The front end gives the writer that shows them.
class Console {
public:
    // A notice is an error that a player in a window should see too.
    enum class Stream { Out, Error, Notice };
    // Takes one line, without its ending.
    using Writer = std::function<void(Stream, const std::string&)>;

    explicit Console(Writer writer = discard, std::set<std::string, std::less<>> traces = {})
        : writer_(std::move(writer)), traces_(std::move(traces)) {}

    // With several phones, each line says whose it is.
    void showPhoneNumbers() { showsNumbers_ = true; }
    bool traces(std::string_view category) const { return !traces_.empty() && traces_.contains(category); }

    // A front end that takes time back can keep each of the phones' writes, and carry it out once its time stands.
    // A write refers to its phone, and must not outlive it.
    using Deferrer = std::function<void(std::function<void()> write)>;
    void deferTo(Deferrer deferrer) { deferrer_ = std::move(deferrer); }
    void submit(std::function<void()> write) const;

    // A front end that puts the phones' notices in words of its own gets each here. The writer then has it as an error.
    using Explainer = std::function<void(vm::LogLevel level, std::string_view category, const std::string& message)>;
    void explainWith(Explainer explainer) { explainer_ = std::move(explainer); }

    // A message of Softkey's own, about no phone in particular.
    void say(std::string_view message) const;
    void print(int phone, std::string_view line, Stream stream) const;
    // A message that keeps coming, as from a game that throws in every frame, is shown only a few times.
    void log(int phone, Time now, vm::LogLevel level, std::string_view category, std::string_view message);

private:
    static void discard(Stream /*stream*/, const std::string& /*line*/) {}
    std::string prefix(int phone) const;

    Writer writer_;
    Deferrer deferrer_;
    Explainer explainer_;
    std::set<std::string, std::less<>> traces_;
    bool showsNumbers_ = false;
    std::unordered_map<size_t, int> timesShown_;
};

}  // namespace softkey::host
