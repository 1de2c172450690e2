#include "host/inspector/kept_cheats.h"

#include <fmt/core.h>

#include <algorithm>

namespace softkey::host {

std::string KeptCheats::whyNot() const {
    if (run_.netplay()) return "Values cannot be changed while others are playing too.";
    return run_.isScripted() ? "Values cannot be changed while a script is playing." : "";
}

void KeptCheats::apply() {
    if (!whyNot().empty()) return;
    for (const auto& phone : run_.session().phones()) {
        if (phone->isOff()) continue;
        Phone::FrozenValues wanted;
        for (const Cheat& cheat : of(*phone->setup().game)) {
            if (cheat.isFrozen && wanted.size() < Phone::kMostFrozen) wanted[cheat.path] = cheat.value;
        }
        if (wanted == phone->frozenValues()) continue;
        const Phone::FrozenValues held = phone->frozenValues();
        for (const auto& [path, value] : held) {
            if (!wanted.contains(path)) run_.session().send(phone->number(), Input::ofCheat(Input::Kind::Thaw, path));
        }
        for (const auto& [path, value] : wanted) {
            if (const auto found = held.find(path); found == held.end() || found->second != value)
                run_.session().send(phone->number(), Input::ofCheat(Input::Kind::Freeze, path, value));
        }
    }
}

void KeptCheats::setOnce(int phone, const std::string& path, const std::string& value) {
    if (whyNot().empty()) run_.session().send(phone, Input::ofCheat(Input::Kind::Set, path, value));
}

std::vector<Cheat>& KeptCheats::of(const Game& game) {
    const auto [entry, isNew] = lists_.try_emplace(game.sha256);
    if (!isNew) return entry->second;
    try {
        entry->second = loadCheats(cheatsPath(game));
    } catch (const std::runtime_error& error) {
        run_.say(std::string("this game's cheats cannot be read: ") + error.what(), Console::Stream::Notice);
    }
    if (const auto count = std::ranges::count(entry->second, true, &Cheat::isFrozen); count > 0 && whyNot().empty()) {
        run_.say(
            fmt::format("{} on; see the inspector", count == 1 ? "a cheat is" : fmt::format("{} cheats are", count)),
            Console::Stream::Notice);
    }
    return entry->second;
}

void KeptCheats::save(const Game& game) {
    try {
        saveCheats(cheatsPath(game), of(game));
    } catch (const std::runtime_error& error) {
        run_.say(std::string("the cheats were not saved: ") + error.what(), Console::Stream::Notice);
    }
    apply();
}

void KeptCheats::keep(const Game& game, const Cheat& cheat) {
    std::vector<Cheat>& cheats = of(game);
    if (const auto found = std::ranges::find(cheats, cheat.path, &Cheat::path); found != cheats.end()) {
        found->value = cheat.value;
        found->isFrozen = cheat.isFrozen;
    } else {
        cheats.push_back(cheat);
    }
    save(game);
}

}  // namespace softkey::host
