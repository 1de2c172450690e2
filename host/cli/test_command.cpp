#include "host/cli/commands.h"
#include "host/cli/output_options.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/time_text.h"
#include "host/workbench/batch.h"
#include "host/workbench/job.h"
#include "host/workbench/state_check.h"

namespace softkey::host {
namespace {

constexpr const char* kTestExamples = R"(Examples:
  softkey test ~/games --out results
  softkey test ~/games --out new --baseline results
  softkey test game.jar --out results --duration 2m --seed 7
  softkey test ~/games --out shards/3 --shard 3/8)";

void addLimitOptions(CLI::App& test, TestOptions& options) {
    addOption(test, "--jobs", "N", "How many to run at once (default: one per core)",
              [&](const std::string& value) { options.jobs = static_cast<int>(parseInteger(value, 1, 1024)); });
    addOption(test, "--time-limit", "TIME", "Processor time for each (default: 120s)", [&](const std::string& value) {
        options.cpuLimit = std::chrono::ceil<std::chrono::seconds>(parseDuration(value));
    });
    addOption(test, "--memory-limit", "MB", "Memory for each (default: 2048)",
              [&](const std::string& value) { options.memoryLimit = parseInteger(value, 1, 1 << 20) << 20; });
}

void addResumeCommand(CLI::App& program, Action& action) {
    // A command with no group is left out of the help.
    CLI::App& resume = *program.add_subcommand(kResumeCommand)->group("");
    const auto options = std::make_shared<RunOptions>();
    const auto limit = std::make_shared<Time>(TestOptions().cpuLimit);
    addRunOptions(resume, *options);
    addOption(resume, "--time-limit", "TIME", "", [limit](const std::string& value) { *limit = parseDuration(value); });
    resume.callback([options, limit, &action] {
        action = [options, limit] { return resumeForCheck(*options, std::chrono::ceil<std::chrono::seconds>(*limit)); };
    });
}

// A worker is told its game through its input, so "." only stands in for the paths.
std::vector<std::string> workerArguments(const CLI::App& test) {
    std::vector<std::string> arguments{test.get_name(), ".", "--worker"};
    for (const CLI::Option* option : test.get_options()) {
        if (option->get_positional()) continue;
        for (const std::string& value : option->results()) arguments.push_back(option->get_name() + "=" + value);
    }
    return arguments;
}

}  // namespace

void addTestCommand(CLI::App& program, Action& action) {
    addResumeCommand(program, action);
    CLI::App& test = *program.add_subcommand("test", "Run many games unattended, and report which of them work");
    const auto shared = std::make_shared<TestOptions>();
    TestOptions& options = *shared;
    options.parseRunOptions = parseRunOptions;
    test.add_option("PATH", options.paths, "A game, or a folder to search for JARs")->required()->option_text(" ");
    addOutputOptions(test, options);
    addOption(test, "--duration", "TIME", "Virtual time to explore each MIDlet for (default: 30s)",
              [&](const std::string& value) { options.duration = parseDuration(value); });
    addOption(test, "--seed", "N", "Makes the explorer choose other keys (default: 1)",
              [&](const std::string& value) { options.seed = parseInteger(value, 0, UINT32_MAX); });
    addOption(test, "--shard", "I/N", "Run only part I of N, for `softkey merge` to join",
              [&](const std::string& value) { options.shard = Shard::parse(value); });
    test.add_flag("--fail-on-exception", options.failsOnException, "Fail a case that has an uncaught exception");
    test.add_flag("--check-restore", options.checksRestore, "Also check that a restore gives the same frames again");
    test.add_flag("--check-states", options.checksStates, "Also check that saved states go on as the run did");
    addOption(test, "--renderer", "software|opengl", "Who draws 3D, unless a script says (default: software)",
              [&](const std::string& value) { options.settings.set("renderer", value); });
    addLimitOptions(test, options);
    test.footer(kTestExamples);
    // An option with no group is left out of the help.
    const CLI::Option* const isWorker = test.add_flag("--worker")->group("");
    test.callback([shared, isWorker, &test, &action] {
        shared->workerArguments = workerArguments(test);
        action = [shared, isWorker] { return *isWorker ? runJob(*shared) : runBatch(*shared); };
    });
}

}  // namespace softkey::host
