#include "host/workbench/journal.h"

#include <fmt/core.h>

#include "base/os/paths.h"
#include "host/core/script/script.h"

namespace softkey::host {

Journal::Journal(const std::string& path, int midlet, Time end)
    : file_(toPath(path), std::ios::binary), midlet_(midlet), end_(end) {
    write({});
}

void Journal::write(const std::vector<TimedInput>& inputs) {
    std::string text = fmt::format("# options: --midlet {}\n{}", midlet_, writeInputs(inputs, end_));
    // Emptying the file for each input would send it to the disk, so blank lines cover what is left of a longer text.
    length_ = std::max(length_, text.size());
    text.resize(length_, '\n');
    file_.seekp(0) << text << std::flush;
}

}  // namespace softkey::host
