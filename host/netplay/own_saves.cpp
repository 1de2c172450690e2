#include "host/netplay/own_saves.h"

#include <utility>

#include "midp/saves/saves_error.h"

namespace softkey::host::netplay {

OwnSaves::OwnSaves(const PhoneSetup& phone, Say say)
    : keeper_(phone.dataFolder, phone.savesKey()), say_(std::move(say)), history_{HashedSaves(keeper_.latest()).hash} {
    for (const std::string& line : keeper_.findings()) say_("saves: " + line);
}

void OwnSaves::follow(const HashedSaves& saves, bool isJump, bool isVouchedFor) {
    const bool isKnown = history_.contains(saves.hash);
    isWriting_ = isKnown || isVouchedFor;
    if (!isWriting_)
        return say_("the saves on your phone in this game are not yours, so yours will be left as they are");
    attempt([&] { keeper_.turnBack(isJump ? saves.data : midp::SaveData(keeper_.latest())); });
    if (!isKnown) keeper_.keepCopyBeforeWriting();
}

void OwnSaves::commit(const HashedSaves& saves, Time time) {
    if (!isWriting_) return;
    history_.insert(saves.hash);
    attempt([&] { keeper_.commit(saves.data, time); });
}

void OwnSaves::finish(const midp::SaveData* last, Time time) {
    if (last && isWriting_) attempt([&] { keeper_.commit(*last, time); });
    attempt([this] { keeper_.finish(); });
}

void OwnSaves::attempt(const std::function<void()>& write) {
    try {
        write();
    } catch (const midp::SavesError& error) {
        if (std::exchange(lastFault_, error.what()) != error.what()) say_("cannot save: " + lastFault_);
    }
}

}  // namespace softkey::host::netplay
