#pragma once

namespace softkey {

// Makes SIGTERM, SIGINT and SIGHUP ask for an orderly end, and SIGQUIT for a thread dump. A closed pipe and a limit on
// file size become errors of the write that meets them.
void handleSignals();

bool isStopRequested();
bool takeThreadDumpRequest();

}  // namespace softkey
