#include "host/cli/commands.h"
#include "host/desktop/entry_points.h"
#include "host/library/covers/title_screen.h"

namespace softkey::host {

void addLibraryCommand(CLI::App& program, Action& action) {
    CLI::App& library = *program.add_subcommand("library", "Open the game library, as softkey does with no arguments");
    const auto files = std::make_shared<std::vector<std::string>>();
    library.add_option("PATH", *files, "Folders and games to add; one game alone also starts")->option_text(" ");
    // It is how the library starts its own workers, so the help leaves it out.
    const CLI::Option* const takesCover = library.add_flag("--take-cover")->group("");
    library.callback([files, takesCover, &action] {
        action = [files] { return showLibraryWindow(*files); };
        if (*takesCover) action = runCoverProcess;
    });
}

}  // namespace softkey::host
