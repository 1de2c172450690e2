#include "host/workbench/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/file_names.h"
#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/script/script.h"
#include "host/core/script/words.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "host/run/terminal.h"
#include "midp/suite/scan.h"
#include "midp/suite/suite_files.h"

namespace softkey::host {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestIdStem = 100;

// Keeps what a script needs to play as it was written, and nothing that writes files or reaches outside.
RunOptions confined(const RunOptions& asked, const GameSettings& defaults) {
    RunOptions run;
    run.games = asked.games;
    run.phones = asked.phones;
    run.midlets = asked.midlets;
    run.settings = defaults;
    run.settings.overlay(asked.settings);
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
    // The cases already fill the cores.
    run.threads = 1;
    return run;
}

class Planner {
public:
    explicit Planner(const TestOptions& options) : options_(options) {}

    Plan plan() {
        for (const std::string& path : options_.paths) addPath(path);
        if (cases_.empty() && !hasLeftFiles_) throw UsageError("there is no game in " + options_.paths.front());
        return {std::move(cases_), sha256Hex(asBytes(fileNames_))};
    }

private:
    void addPath(const std::string& path) {
        std::error_code error;
        const fs::path file = toPath(midp::fileOnDisk(path));
        if (!fs::exists(file, error)) throw UsageError(path + ": no such file or folder");
        const fs::path top = fs::is_directory(file, error) ? file : file.parent_path();
        const auto caseFor = [&top](const std::string& game) {
            const fs::path label = toPath(game).lexically_proximate(top);
            return Case{{.file = pathText(label), .suite = pathText(label.stem())}, game};
        };
        midp::scanForGames(
            path,
            {.takesHidden = true,
             .wants =
                 [&](const std::string& game) { return isInShard(game, top) && !seenFiles_.contains(plainName(game)); },
             .found = [&](const std::string& game, const midp::Suite& suite) { addSuite(caseFor(game), suite); },
             .refused = [&](const std::string& game, const std::string& cause) { addRefused(caseFor(game), cause); },
             .skipped = [](const std::string& other,
                           const std::string& cause) { tell(fmt::format("skipped {}: {}", other, cause)); }});
    }

    static fs::path plainName(const std::string& path) { return absolutePath(toPath(path)).lexically_normal(); }

    // A ZIP of games goes to one shard whole, and the others never open it.
    bool isInShard(const std::string& game, const fs::path& top) {
        if (!options_.shard) return true;
        const std::string file = midp::fileOnDisk(game);
        const auto [entry, isNew] = isFileInShard_.try_emplace(plainName(file));
        if (isNew) {
            const std::string label = pathText(toPath(file).lexically_proximate(top));
            fileNames_ += label + '\n';
            entry->second = options_.shard->takes(label);
            hasLeftFiles_ |= !entry->second;
        }
        return entry->second;
    }

    // A curator knows a file by its hash, whatever it holds.
    static std::string hashOfRefused(const std::string& path) {
        try {
            return sha256Hex(readFile(path, midp::Suite::kMaxFileSize));
        } catch (const FileError&) {
            return {};
        }
    }

    void addRefused(Case each, const std::string& cause) {
        each.sha256 = hashOfRefused(each.path);
        seenFiles_.insert(plainName(each.path));
        each.refusal = cause;
        add(std::move(each), "");
    }

    void addSuite(Case base, const midp::Suite& suite) {
        const fs::path path = toPath(base.path);
        seenFiles_.insert(plainName(base.path));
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
            each.script = pathText(script.filename());
            const int midlet = prepareScript(pathText(script), each);
            if (midlet > std::ssize(suite.midlets)) {
                throw UsageError(fmt::format("{}: {} has no MIDlet {}", pathText(script), base.file, midlet));
            }
            scripted.insert(each.run.midlets.begin(), each.run.midlets.end());
            scripted.insert(midlet);
            addMidlet(each, midlet, each.script.substr(pathText(path.stem()).size()));
        }
        for (int midlet = 1; midlet <= std::ssize(suite.midlets); ++midlet) {
            if (scripted.contains(midlet)) continue;
            base.run = runOptionsFor(base.path, midlet, "", options_);
            addMidlet(base, midlet, fmt::format(".{}", midlet));
        }
    }

    // Gives the MIDlet that the script runs on phone 1.
    int prepareScript(const std::string& script, Case& each) const {
        each.run = runOptionsFor(each.path, 0, script, options_);
        if (!each.run.midlets.empty()) return each.run.midlets.front();
        const Script parsed = loadScript(script);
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
        const std::string name = pathText(toPath(each.file).replace_extension()) + suffix;
        std::string id = name.substr(0, kLongestIdStem);
        std::ranges::replace_if(
            id, [](unsigned char c) { return !std::isalnum(c) && c != '.' && c != '-'; }, '_');
        if (id.starts_with('.')) id.front() = '_';
        // Windows takes some names for devices, and drops a dot at the end.
        if (!isPlainOnDisk(id)) id.front() = id.back() = '_';
        if (id != name) id += '-' + sha256Hex(asBytes(name)).substr(0, 8);
        const int uses = ++idUses_[asciiLower(id)];
        each.id = uses == 1 ? id : fmt::format("{}~{}", id, uses);
        each.place = std::ssize(isFileInShard_);
        cases_.push_back(std::move(each));
    }

    const TestOptions& options_;
    std::vector<Case> cases_;
    std::set<fs::path> seenFiles_;
    std::map<fs::path, bool> isFileInShard_;
    std::string fileNames_;
    bool hasLeftFiles_ = false;
    std::map<fs::path, std::set<fs::path>> scriptsByFolder_;
    std::map<std::string, int> idUses_;
};

}  // namespace

Plan planCases(const TestOptions& options) {
    return Planner(options).plan();
}

std::string conditionsOf(const TestOptions& options) {
    return fmt::format("Softkey {} --duration {} --seed {} --renderer {}{}{}{}", SOFTKEY_VERSION,
                       formatDuration(options.duration), options.seed,
                       options.settings.get("renderer").value_or("software"),
                       options.failsOnException ? " --fail-on-exception" : "",
                       options.checksRestore ? " --check-restore" : "", options.checksStates ? " --check-states" : "");
}

RunOptions runOptionsFor(const std::string& game, int midlet, const std::string& script, const TestOptions& options) {
    if (script.empty()) return confined({.games = {game}, .midlets = {midlet}}, options.settings);
    const Script parsed = loadScript(script);
    const RunOptions asked = blaming(script, [&] {
        std::vector<std::string> arguments = splitWords(parsed.options);
        arguments.insert(arguments.begin(), game);
        return options.parseRunOptions(arguments);
    });
    RunOptions run = confined(asked, options.settings);
    run.script = script;
    for (size_t other = 1; other < run.games.size(); ++other)
        run.games[other] = pathText(toPath(script).parent_path() / toPath(run.games[other]));
    return run;
}

}  // namespace softkey::host
