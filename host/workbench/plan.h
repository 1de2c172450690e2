#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/os/process.h"
#include "host/run/run_options.h"
#include "host/workbench/shard.h"

namespace softkey::host {

// Where results go, and what is read beside them. An empty path means that it is not wanted.
struct OutputOptions {
    std::string out;
    std::string baseline;
    std::string ratings;
};

// What `softkey test` was asked for.
struct TestOptions : OutputOptions {
    std::vector<std::string> paths;
    std::optional<Shard> shard;
    // 0 for one per core.
    int jobs = 0;
    // How long the explorer plays, in virtual time.
    Time duration = std::chrono::seconds(30);
    uint32_t seed = 1;
    std::chrono::seconds cpuLimit{120};
    size_t memoryLimit = size_t{2} << 30;
    bool failsOnException = false;
    bool checksRestore = false;
    bool checksStates = false;
    // The Softkey that loads the states of that check.
    std::string program = programPath();
    // For every case. What a script's options say is stronger.
    GameSettings settings;
    // Reads the arguments of `softkey run`, which is what a script's "# options:" line holds.
    std::function<RunOptions(const std::vector<std::string>&)> parseRunOptions;
    // What starts this program as a worker with these same options.
    std::vector<std::string> workerArguments;
};

// What a case and its result are known by.
struct CaseLabel {
    // Unique in the plan, safe as a folder's name, and the same from run to run.
    std::string id;
    // The path below the folder that was named.
    std::string file;
    std::string sha256;
    std::string suite;
    std::string vendor;
    int midlet = 0;
    std::string midletName;
    // The script's name without its folder, if a script drives it.
    std::string script;
};

// One MIDlet to explore, one script to play, or one file that holds no MIDlet.
struct Case : CaseLabel {
    std::string path;
    RunOptions run;
    // Why the file cannot be run, if it cannot.
    std::string refusal;
    // Of its file, among all that the scan came to.
    int64_t place = 0;
};

struct Plan {
    // Only those of the shard.
    std::vector<Case> cases;
    // Stands for the names of all the files, which every shard should see alike.
    std::string files;
};

// In a fixed order. Throws UsageError for a path that does not exist, for no games at all, or for a faulty script.
Plan planCases(const TestOptions& options);

// The release and the options that decide results, in words. Shards can be merged only if they agree on these.
std::string conditionsOf(const TestOptions& options);

// What a case's `run` is. With a script, that says which MIDlet runs.
RunOptions runOptionsFor(const std::string& game, int midlet, const std::string& script, const TestOptions& options);

}  // namespace softkey::host
