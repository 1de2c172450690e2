#pragma once

#include <string_view>

namespace softkey::midp {

// Behaviour on which games or handsets disagree. The defaults suit most games.
struct Quirks {
    bool pauseWhenHidden = false;
    bool newestRecordFirst = false;
};

struct QuirkInfo {
    std::string_view name;
    bool Quirks::*value;
    std::string_view description;
};

// Profiles, settings files and the settings dialog all go by this table.
inline constexpr QuirkInfo kQuirks[] = {
    {"pause-when-hidden", &Quirks::pauseWhenHidden, "Call pauseApp and startApp when the game leaves and returns"},
    {"newest-record-first", &Quirks::newestRecordFirst, "Enumerate unsorted records from the newest to the oldest"},
};

}  // namespace softkey::midp
