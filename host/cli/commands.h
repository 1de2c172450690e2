#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <string>

#include "host/run/run_options.h"

namespace softkey::host {

// The work that the arguments chose; it gives the exit status. A std::exception from it is printed, for status 2.
using Action = std::function<int()>;

// Each adds a subcommand, whose callback sets the action.
void addRunCommand(CLI::App& program, Action& action);
void addLibraryCommand(CLI::App& program, Action& action);
void addInfoCommand(CLI::App& program, Action& action);
void addSavesCommand(CLI::App& program, Action& action);
void addTestCommand(CLI::App& program, Action& action);
void addMergeCommand(CLI::App& program, Action& action);
void addExtractCommand(CLI::App& program, Action& action);
void addViewCommand(CLI::App& program, Action& action);

// Adds the arguments of `softkey run`. The options must last as long as the command.
void addRunOptions(CLI::App& run, RunOptions& options);
// Reads the arguments that follow `softkey run`. Throws UsageError.
RunOptions parseRunOptions(const std::vector<std::string>& arguments);

// Adds an option with one value. A UsageError from `take` gets the option's name before it.
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& help, const std::function<void(const std::string&)>& take);
// Adds one whose value is kept as it is. The target must last as long as the command.
CLI::Option* addTextOption(CLI::App& command, const std::string& name, const std::string& valueName,
                           const std::string& help, std::string& target);

// Adds --property. The settings must last as long as the command.
void addPropertyOption(CLI::App& command, GameSettings& settings);

}  // namespace softkey::host
