#include "host/cli/command_line.h"

int main(int count, char** arguments) {
    return softkey::host::runCommandLine({arguments + 1, arguments + count});
}
