#include "host/workbench/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/hashes.h"
#include "base/os/files.h"
#include "base/text.h"
#include "host/core/script/script.h"
#include "host/core/script/words.h"
#include "host/core/usage_error.h"
#include "midp/suite/suite.h"

namespace softkey::host {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestIdStem = 100;

// Keeps what a script needs to play as it was written, and nothing that writes files or reaches outside.
RunOptions confined(const RunOptions& asked) {
    RunOptions run;
    run.games = asked.games;
    run.phones = asked.phones;
    run.midlets = asked.midlets;
    run.settings = asked.settings;
    run.settings.set("allow-network", "false");
    run.settings.erase("speed");
    run.duration = asked.duration;
    run.date = asked.date;
    run.network.latency = asked.network.latency;
    run.network.jitter = asked.network.jitter;
    run.network.bandwidth = asked.network.bandwidth;
    if (asked.network.radio == "off") run.network.radio = "off";
    run.traces = asked.traces;
    run.headless = true;
    return run;
}

class Planner {
public:
    explicit Planner(const TestOptions& options) : options_(options) {}

    std::vector<Case> plan() {
        for (const std::string& path : options_.paths) addPath(path);
        if (cases_.empty()) throw UsageError("there is no .jar file in " + options_.paths.front());
        return std::move(cases_);
    }

private:
    void addPath(const fs::path& path) {
        std::error_code error;
        if (!fs::exists(path, error)) throw UsageError(path.string() + ": no such file or folder");
        if (!fs::is_directory(path, error)) return addFile(path, path.filename());
        std::vector<fs::path> jars;
        for (const fs::directory_entry& entry :
             fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
            if (hasExtension(entry.path(), ".jar") && entry.is_regular_file(error)) jars.push_back(entry.path());
        }
        std::ranges::sort(jars);
        for (const fs::path& jar : jars) addFile(jar, jar.lexically_relative(path));
    }

    void addFile(const fs::path& path, const fs::path& label) {
        std::error_code error;
        if (!seenFiles_.insert(fs::absolute(path, error).lexically_normal()).second) return;
        Case base{{.file = label, .suite = label.stem()}, path};
        midp::Suite suite;
        try {
            suite = midp::openSuite(path);
        } catch (const std::exception& refusal) {
            base.refusal = refusal.what();
            if (base.refusal.starts_with(base.path + ": ")) base.refusal.erase(0, base.path.size() + 2);
            return add(base, "");
        }
        base.sha256 = sha256Hex(suite.jar->bytes());
        base.suite = shortened(suite.name());
        base.vendor = shortened(suite.vendor());

        std::set<int> scripted;
        const auto addMidlet = [&](Case each, int midlet, const std::string& suffix) {
            each.midlet = midlet;
            each.midletName = shortened(suite.midlets[midlet - 1].name);
            add(std::move(each), suffix);
        };
        for (const fs::path& script : scriptsBeside(path)) {
            Case each = base;
            each.script = script.filename();
            const int midlet = prepareScript(script, each);
            if (midlet > std::ssize(suite.midlets)) {
                throw UsageError(fmt::format("{}: {} has no MIDlet {}", script.string(), base.file, midlet));
            }
            scripted.insert(each.run.midlets.begin(), each.run.midlets.end());
            scripted.insert(midlet);
            addMidlet(each, midlet, each.script.substr(path.stem().string().size()));
        }
        for (int midlet = 1; midlet <= std::ssize(suite.midlets); ++midlet) {
            if (scripted.contains(midlet)) continue;
            base.run = confined({.games = {path}, .midlets = {midlet}});
            addMidlet(base, midlet, fmt::format(".{}", midlet));
        }
    }

    // Gives the MIDlet that the script runs on phone 1.
    int prepareScript(const fs::path& script, Case& each) const {
        const Script parsed = loadScript(script);
        each.run = confined(blaming(script.string(), [&] {
            std::vector<std::string> arguments = splitWords(parsed.options);
            arguments.insert(arguments.begin(), each.path);
            return options_.parseRunOptions(arguments);
        }));
        each.run.script = script;
        std::vector<std::string>& games = each.run.games;
        for (size_t other = 1; other < games.size(); ++other) games[other] = script.parent_path() / games[other];
        if (!each.run.midlets.empty()) return each.run.midlets.front();
        return parsed.start && !parsed.start->phones.empty() ? parsed.start->phones.front().midlet : 1;
    }

    // NAME.script and NAME.OTHER.script, unless there is a NAME.OTHER.jar for the latter to belong to.
    std::vector<fs::path> scriptsBeside(const fs::path& game) {
        const fs::path folder = game.has_parent_path() ? game.parent_path() : ".";
        const auto [listing, isNew] = scriptsByFolder_.try_emplace(folder);
        std::error_code error;
        if (isNew) {
            for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
                if (entry.path().extension() == ".script") listing->second.insert(entry.path());
            }
        }
        std::vector<fs::path> scripts;
        for (const fs::path& script : listing->second) {
            const fs::path stem = script.stem();
            const bool isVariant =
                stem.stem() == game.stem() && !fs::exists(fs::path(script).replace_extension(".jar"), error);
            if (stem == game.stem() || isVariant) scripts.push_back(script);
        }
        return scripts;
    }

    void add(Case each, const std::string& suffix) {
        const std::string name = fs::path(each.file).replace_extension().string() + suffix;
        std::string id = name.substr(0, kLongestIdStem);
        std::ranges::replace_if(
            id, [](unsigned char c) { return !std::isalnum(c) && c != '.' && c != '-'; }, '_');
        if (id.starts_with('.')) id.front() = '_';
        if (id != name) id += '-' + sha256Hex(asBytes(name)).substr(0, 8);
        const int uses = ++idUses_[asciiLower(id)];
        each.id = uses == 1 ? id : fmt::format("{}~{}", id, uses);
        cases_.push_back(std::move(each));
    }

    const TestOptions& options_;
    std::vector<Case> cases_;
    std::set<fs::path> seenFiles_;
    std::map<fs::path, std::set<fs::path>> scriptsByFolder_;
    std::map<std::string, int> idUses_;
};

}  // namespace

std::vector<Case> planCases(const TestOptions& options) {
    return Planner(options).plan();
}

}  // namespace softkey::host
