#pragma once

// The files of a run that are for people and for other programs. Whatever text a JAR holds stays text in each.

#include "host/workbench/findings.h"

namespace softkey::host {

std::string writeCsv(const Findings& findings);
std::string writeCompatibilityPage(const Findings& findings);
std::string writeJunit(const Findings& findings);
std::string writeGallery(const Findings& findings);

}  // namespace softkey::host
