#include "host/cli/command_line.h"

#include <sodium.h>

#include <algorithm>

#include "base/os/console.h"
#include "base/os/file_status.h"
#include "base/os/signals.h"
#include "host/cli/commands.h"
#include "host/core/usage_error.h"
#include "host/run/run.h"
#include "host/run/terminal.h"
#include "host/run/trial_worker.h"

namespace softkey::host {
namespace {

constexpr const char* kProgramExamples = R"(Examples:
  softkey                         open the game library
  softkey game.jar                play a game
  softkey game.jar --phones 2     play it on two phones, linked by Bluetooth
  softkey info game.jar           show what it is and what it needs
  softkey run --help              show every option for playing)";

std::vector<std::string> subcommandNames(CLI::App& program) {
    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands({})) names.push_back(command->get_name());
    return names;
}

// "softkey GAME" is "softkey run GAME".
void implyRun(CLI::App& program, std::vector<std::string>& arguments) {
    const std::string& first = arguments.front();
    const std::vector<std::string> names = subcommandNames(program);
    if (std::ranges::count(names, first) || program.get_option_no_throw(first)) return;
    const bool looksLikeWord = first.find_first_of("./-") == std::string::npos && !pathExists(first);
    if (looksLikeWord) throw UsageError("there is no command or file \"" + first + "\"" + suggestion(first, names));
    arguments.insert(arguments.begin(), "run");
}

// Left to itself the parser would complain of what follows from a mistyped option, such as a game too many.
void checkOptionNames(CLI::App& command, const std::vector<std::string>& arguments) {
    for (const std::string& argument : arguments) {
        if (argument == "--") return;
        const std::string name = argument.substr(0, argument.find('='));
        if (!name.starts_with("--") || command.get_option_no_throw(name)) continue;
        std::vector<std::string> names;
        for (const CLI::Option* option : command.get_options()) names.push_back(option->get_name());
        throw UsageError("there is no option " + name + suggestion(name, names));
    }
}

int parseAndAct(std::vector<std::string>& arguments) {
    CLI::App program("Softkey plays Java ME phone games.", "softkey");
    // On Windows, a path that begins with a slash would be taken for an option.
    program.allow_windows_style_options(false);
    program.set_version_flag("--version", "softkey " SOFTKEY_VERSION);
    program.require_subcommand(0, 1);
    program.get_formatter()->column_width(36);
    Action action;
    addRunCommand(program, action);
    addLibraryCommand(program, action);
    addInfoCommand(program, action);
    addSavesCommand(program, action);
    addTestCommand(program, action);
    addMergeCommand(program, action);
    addExtractCommand(program, action);
    addViewCommand(program, action);
    program.footer(kProgramExamples);

    if (arguments.empty()) arguments.emplace_back("library");
    implyRun(program, arguments);
    if (!arguments.front().starts_with('-')) checkOptionNames(*program.get_subcommand(arguments.front()), arguments);
    try {
        std::ranges::reverse(arguments);
        program.parse(arguments);
    } catch (const CLI::Success& helpOrVersion) {
        return program.exit(helpOrVersion);
    }
    return action();
}

}  // namespace

CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& help, const std::function<void(const std::string&)>& take) {
    const auto takeAll = [name, take](const CLI::results_t& values) {
        for (const std::string& value : values) blaming(name, [&] { take(value); });
        return true;
    };
    return command.add_option(name, CLI::callback_t(takeAll), help)->option_text(valueName)->take_all();
}

CLI::Option* addTextOption(CLI::App& command, const std::string& name, const std::string& valueName,
                           const std::string& help, std::string& target) {
    return addOption(command, name, valueName, help, [&target](const std::string& value) { target = value; });
}

int runCommandLine(std::vector<std::string> arguments) {
    connectToTerminal();
    handleSignals();
    enableTrialWorkers();
    // This is how a file manager starts it. A box would hold up a script.
    const bool mayBeClicked = arguments.size() <= 1;
    try {
        if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
        return parseAndAct(arguments);
    } catch (const std::exception& error) {
        std::string line = error.what();
        std::ranges::replace(line, '\n', ' ');
        tell(line);
        if (mayBeClicked) alertIfUnheard(line);
        return kExitUnusable;
    }
}

}  // namespace softkey::host
