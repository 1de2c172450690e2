#pragma once

#include <map>

#include "host/core/settings/cheats.h"
#include "host/run/run.h"

namespace softkey::host {

// The player's cheats for the games of a run. They reach the phones as inputs, so a recording holds them.
class KeptCheats {
public:
    explicit KeptCheats(Run& run) : run_(run) {}

    // Why no value can be changed just now, as a sentence, or empty if one can.
    std::string whyNot() const;
    // Brings what the phones hold frozen into line with the lists, as is needed after a rewind or a load too.
    void apply();
    void setOnce(int phone, const std::string& path, const std::string& value);

    // Call save() after changing it.
    std::vector<Cheat>& of(const Game& game);
    void save(const Game& game);
    // Adds one, or changes that which has the path.
    void keep(const Game& game, const Cheat& cheat);

private:
    Run& run_;
    // By the JAR's hash.
    std::map<std::string, std::vector<Cheat>> lists_;
};

}  // namespace softkey::host
