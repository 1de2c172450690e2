#pragma once

namespace softkey {

// Makes SIGTERM, SIGINT and SIGHUP ask for an orderly end, and SIGQUIT for a thread dump. A closed pipe and a limit on
// file size become errors of the write that meets them. On Windows, Ctrl+C and closing the console ask for the end,
// and Ctrl+Break for the dump.
void handleSignals();

bool isStopRequested();
bool takeThreadDumpRequest();

}  // namespace softkey
