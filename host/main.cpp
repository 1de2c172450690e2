#include "base/os/console.h"
#include "host/cli/command_line.h"

int main(int count, char** arguments) {
    return softkey::host::runCommandLine(softkey::programArguments(count, arguments));
}
