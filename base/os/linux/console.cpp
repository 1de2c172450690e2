#include "base/os/console.h"

#include <unistd.h>

namespace softkey {

std::vector<std::string> programArguments(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

// A Linux program is born with its terminal, and a desktop keeps a log of what the others write.
void connectToTerminal() {}
void alertIfUnheard(const std::string& /*message*/) {}

bool isStderrATerminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace softkey
