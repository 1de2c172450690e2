// A phone in a state.

#include "base/archive/archive.h"
#include "host/core/session/phone.h"
#include "host/core/settings/cheats.h"
#include "host/core/usage_error.h"
#include "vm/native/java_error.h"

namespace softkey::host {
namespace {

// These come from the PC that loads a state, and never from the state. So it can neither allow the network nor choose
// whose saves it writes to. The game gets its app properties from the state all the same.
bool isSettingOfPc(std::string_view name) {
    return isUnseenByGame(name) || name == "allow-network" || name == "renderer" || name.starts_with("properties.");
}

void serializeSettings(Archive& archive, GameSettings& settings, int quarterTurns) {
    GameSettings::Entries entries;
    if (!archive.isLoading()) {
        entries = settings.entries();
        // Only trial runs could tell it again.
        entries["rotation"] = std::to_string(90 * quarterTurns);
        std::erase_if(entries, [](const auto& entry) { return isSettingOfPc(entry.first); });
    }
    archive("settings", entries);
    if (!archive.isLoading()) return;
    GameSettings merged;
    try {
        for (const auto& [name, value] : entries) {
            if (!isSettingOfPc(name)) merged.set(name, value);
        }
    } catch (const UsageError& error) {
        archive.refuse(error.what());
    }
    for (const auto& [name, value] : settings.entries()) {
        if (isSettingOfPc(name) || name == "rotation") merged.set(name, value);
    }
    settings = merged;
}

}  // namespace

Phone::Phone(int number, PhoneSetup setup, Console& console, bluetooth::Network& network, Archive& archive,
             std::shared_ptr<const vm::ClassLibrary> library)
    : number_(number),
      setup_(std::move(setup)),
      console_(console),
      network_(network),
      handset_(std::make_shared<midp::Handset>()) {
    serializeSetup(archive);
    try {
        makeVm(std::move(library));
    } catch (const vm::JavaError& error) {
        archive.refuse(std::string("its class library cannot run: ") + error.what());
    }
    network_.addPhone(number, *vm_);
    serializeContents(archive);
}

void Phone::serializeSetup(Archive& archive) {
    archive("midlet", setup_.midlet, 1, static_cast<int>(setup_.game->suite.midlets.size()));
    serializeSettings(archive, setup_.settings, setup_.game->quarterTurns(setup_.settings));
    archive("handset", *handset_);
    archive("appProperties", appProperties_);
}

void Phone::serializeContents(Archive& archive) {
    // A game that has yet to look at its saves must find these when it does.
    if (!archive.isLoading()) midp::savesInMemory(*vm_);
    archive("machine", *vm_);
    archive("observed", observed_);
}

bool Phone::resumeSaves() {
    return midp::resumeSaves(*vm_, savesFolder(), setup_.savesKey());
}

void Phone::Observed::serialize(Archive& archive) {
    archive("unfinishedLines", unfinishedLines);
    archive("unreadOutput", unreadOutput);
    archive("endedAt", endedAt);
    archive("threadsKilled", threadsKilled);
    archive("threadKilledAt", threadKilledAt);
    archive("framesAfterKill", framesAfterKill);
    archive("isOff", isOff);
    archive("keysDown", keysDown);
    archive("touch", touch);
    archive("stuckWatch", stuckWatch);
    archive("frozen", frozen);
    archive.require(frozen.size() <= kMostFrozen, "too many values are frozen");
    try {
        for (const auto& [path, value] : frozen) {
            checkValuePath(path);
            checkValueText(value);
        }
    } catch (const UsageError& error) {
        archive.refuse(error.what());
    }
}

}  // namespace softkey::host
