#include <fmt/core.h>

#include <filesystem>

#include "base/file_names.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/cli/commands.h"
#include "host/core/settings/folders.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"
#include "host/core/usage_error.h"
#include "host/run/run.h"
#include "host/run/terminal.h"
#include "midp/saves/foreign/import.h"

namespace softkey::host {
namespace {

constexpr const char* kSavesHelp = R"(Actions:
  list GAME           show the saves and their good copies, the newest first
  restore GAME [N]    go back to copy N; by default the newest that differs from the saves
  export GAME [FILE]  write the record stores and files as one file; by default GAME.saves, here
  import GAME FILE    replace them with an exported file's, or with the record stores in a file,
                      folder or ZIP of KEmulator, FreeJ2ME or J2ME Loader
  erase GAME          start the game afresh
  files GAME DIR      copy the game's files into a new folder

What restore, import and erase replace joins the good copies.)";

struct SavesOptions {
    std::string action;
    std::string game;
    std::string operand;
    std::string dataDir;
    int phone = 1;
    std::optional<size_t> choice;
    GameSettings settings;
    // Set once the options have all been read.
    std::shared_ptr<const Game> opened;
};

midp::GameSaves savesOf(const SavesOptions& options) {
    PhoneSetup phone{options.opened};
    phone.settings = phone.game->settingsBeside();
    phone.settings.overlay(loadGameSettings(phone.game->settingsPath()));
    phone.settings.overlay(options.settings);
    phone.dataFolder = phoneFolder(options.dataDir.empty() ? dataFolder() : options.dataDir, options.phone);
    return phone.saves();
}

void printSavesLine(const std::string& line) {
    writeToTerminal(Console::Stream::Out, printable(line));
}

void reportOutcome(const std::string& damage, const std::string& outcome) {
    if (!damage.empty()) tell(damage);
    printSavesLine(outcome);
}

void listSaves(const midp::GameSaves& saves, const SavesOptions& /*options*/) {
    for (const std::string& line : saves.describe()) printSavesLine(line);
    int number = 0;
    for (const midp::GameSaves::Copy& copy : saves.copies())
        printSavesLine(fmt::format("{:3}  {}{}", ++number, copy.description, copy.isPresent ? " (as now)" : ""));
}

void restoreSaves(const midp::GameSaves& saves, const SavesOptions& options) {
    const std::vector<midp::GameSaves::Copy> copies = saves.copies();
    if (copies.empty()) throw UsageError(options.game + ": its saves have no good copy");
    auto chosen = std::ranges::find_if(copies, [](const auto& copy) { return copy.isWhole && !copy.isPresent; });
    if (!options.operand.empty()) {
        chosen =
            copies.begin() - 1 + blaming("N", [&] { return parseInteger(options.operand, 1, std::ssize(copies)); });
    }
    if (chosen == copies.end()) throw UsageError(options.game + ": no good copy differs from its saves");
    reportOutcome(saves.importFrom(chosen->path), "Restored the copy of " + chosen->description);
}

void exportSaves(const midp::GameSaves& saves, const SavesOptions& options) {
    std::string file = options.operand;
    if (file.empty()) {
        file = pathOnDisk(pathText(toPath(options.game).stem()) + ".saves");
        if (std::filesystem::exists(toPath(file))) throw UsageError(file + " exists; name it as FILE to replace it");
    }
    reportOutcome(saves.exportTo(file), "Exported to " + file);
}

void importSaves(const midp::GameSaves& saves, const SavesOptions& options) {
    try {
        const midp::ImportOutcome outcome =
            midp::importAnySaves(saves, options.opened->suite, options.operand, options.choice);
        for (const std::string& note : outcome.notes) tell(note);
        printSavesLine(outcome.summary + "; softkey saves restore undoes that");
    } catch (const midp::UnclearSavesError& error) {
        int number = 0;
        for (const std::string& choice : error.choices()) printSavesLine(fmt::format("{:3}  {}", ++number, choice));
        throw UsageError(std::string(error.what()) + "; to take one of those listed, add --choose N");
    }
}

void eraseSaves(const midp::GameSaves& saves, const SavesOptions& /*options*/) {
    if (!saves.image()) return printSavesLine("The game has saved nothing yet");
    reportOutcome(saves.erase(), "Erased; softkey saves restore undoes that");
}

void copySavedFiles(const midp::GameSaves& saves, const SavesOptions& options) {
    reportOutcome(saves.copyFilesTo(options.operand), "Copied to " + options.operand);
}

int actOnSaves(SavesOptions options) {
    struct SavesAction {
        std::string_view name;
        // In brackets if it is optional.
        std::string_view operand;
        void (*act)(const midp::GameSaves&, const SavesOptions&);
    };
    static constexpr SavesAction kActions[] = {
        {"list", "", listSaves},          {"restore", " [N]", restoreSaves}, {"export", " [FILE]", exportSaves},
        {"import", " FILE", importSaves}, {"erase", "", eraseSaves},         {"files", " DIR", copySavedFiles},
    };
    const SavesAction* const action = std::ranges::find(kActions, options.action, &SavesAction::name);
    if (action == std::end(kActions)) {
        throw UsageError(fmt::format(
            "there is no action \"{}\"; there are list, restore, export, import, erase and files", options.action));
    }
    if (!action->operand.ends_with(']') && action->operand.empty() != options.operand.empty())
        throw UsageError(fmt::format("write it as: softkey saves {} GAME{}", action->name, action->operand));
    if (options.choice && action->act != importSaves) throw UsageError("--choose is only for import");
    options.opened = openGame(options.game);
    action->act(savesOf(options), options);
    return kExitFine;
}

}  // namespace

void addSavesCommand(CLI::App& program, Action& action) {
    CLI::App& saves = *program.add_subcommand("saves", "Export, import, erase or go back to a game's saves");
    const auto options = std::make_shared<SavesOptions>();
    saves.add_option("ACTION", options->action, "One of those below")->required()->option_text(" ");
    saves.add_option("GAME", options->game, "A .jar or a .jad")->required()->option_text(" ");
    saves.add_option("FILE", options->operand, "What the action takes")->option_text(" ");
    addTextOption(saves, "--data-dir", "DIR", "The saves are in DIR/phone-N", options->dataDir);
    addOption(saves, "--phone", "N", "Those of this phone; 1 by default", [options](const std::string& value) {
        options->phone = static_cast<int>(parseInteger(value, 1, Session::kMaxPhones));
    });
    addOption(saves, "--choose", "N", "Import the Nth of the saves that a refusal listed",
              [options](const std::string& value) { options->choice = parseInteger(value, 1, INT32_MAX) - 1; });
    addPropertyOption(saves, options->settings);
    saves.footer(kSavesHelp);
    saves.callback([options, &action] { action = [options] { return actOnSaves(*options); }; });
}

}  // namespace softkey::host
