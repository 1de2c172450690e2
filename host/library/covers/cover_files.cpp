#include "host/library/covers/cover_files.h"

#include "base/text.h"
#include "host/core/settings/game.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/settings_file.h"

namespace softkey::host {

std::optional<CoverRun> CoverFiles::readRun(const std::string& hash) const {
    constexpr size_t kLongestHandset = 600;
    GameSettings::Entries entries;
    try {
        readSettingsFile(runPath(hash),
                         [&](const std::string& name, const std::string& value) { entries[name] = value; });
        if (entries.empty()) return std::nullopt;
        const bool works = parseSwitch(entries["works"]);
        if (!works && entries["program"] != programStamp()) return std::nullopt;
        return CoverRun{works ? CoverRun::Outcome::Works : CoverRun::Outcome::Fails, excerpt(entries["reason"]),
                        midp::parseScreenSize(entries["screen"]), excerpt(entries["maker"]),
                        excerpt(entries["handset"], kLongestHandset)};
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

void CoverFiles::writeRun(const std::string& hash, const CoverRun& run) const {
    writeSettingsFile(runPath(hash), {{"program", programStamp()},
                                      {"works", run.outcome == CoverRun::Outcome::Works ? "true" : "false"},
                                      {"reason", excerpt(run.reason)},
                                      {"screen", run.screen ? toString(*run.screen) : ""},
                                      {"maker", run.maker},
                                      {"handset", printable(run.handset)}});
}

}  // namespace softkey::host
