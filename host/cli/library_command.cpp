#include "host/cli/commands.h"
#include "host/desktop/entry_points.h"

namespace softkey::host {

void addLibraryCommand(CLI::App& program, Action& action) {
    CLI::App& library = *program.add_subcommand("library", "Open the game library, as softkey does with no arguments");
    const auto files = std::make_shared<std::vector<std::string>>();
    library.add_option("PATH", *files, "Folders and games to add; one game alone also starts")->option_text(" ");
    library.callback([files, &action] { action = [files] { return showLibraryWindow(*files); }; });
}

}  // namespace softkey::host
