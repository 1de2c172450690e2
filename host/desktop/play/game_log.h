#pragma once

#include <deque>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "vm/environment.h"

namespace softkey::host {

// The last of what a game and Softkey have printed, and what the player is told of it.
class GameLog {
public:
    // It may hold several lines.
    void add(std::string_view text);
    std::vector<std::string> lines() const { return {lines_.begin(), lines_.end()}; }

    // A phone's notice in a player's words. It is empty if they need not know, or have been told the same already.
    std::string explain(vm::LogLevel level, std::string_view category, const std::string& message);

private:
    std::deque<std::string> lines_;
    std::set<std::string> told_;
};

// Makes a clause begin as a sentence does.
std::string capitalised(std::string clause);

}  // namespace softkey::host
