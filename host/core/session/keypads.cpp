#include "host/core/session/keypads.h"

namespace softkey::host {

void Keypads::set(int phone, midp::Key key, bool down) {
    const auto found = presses_.find({phone, key});
    if (!down) {
        if (found != presses_.end()) found->second.isReleased = true;
        return update();
    }
    if (found != presses_.end()) {
        if (!found->second.isReleased) return;
        session_.send(phone, Input::ofKey(key, false));
    }
    session_.send(phone, Input::ofKey(key, true));
    presses_[{phone, key}] = {session_.now()};
}

void Keypads::update() {
    std::erase_if(presses_, [this](const auto& entry) {
        if (!entry.second.isReleased || session_.now() < entry.second.since + kShortestPress) return false;
        session_.send(entry.first.first, Input::ofKey(entry.first.second, false));
        return true;
    });
}

void Keypads::releaseAll() {
    for (auto& entry : presses_) entry.second.isReleased = true;
    update();
}

void Keypads::resynchronise() {
    std::erase_if(presses_, [](const auto& entry) { return entry.second.isReleased; });
    for (auto& entry : presses_) entry.second.since = session_.now();
    for (const auto& phone : session_.phones()) {
        for (size_t index = 0; index < midp::kKeyCount; ++index) {
            const auto key = static_cast<midp::Key>(index);
            const bool isHeld = presses_.contains({phone->number(), key});
            if (phone->isKeyDown(key) != isHeld) session_.send(phone->number(), Input::ofKey(key, isHeld));
        }
        if (const auto touch = phone->touch()) {
            session_.send(phone->number(), Input::ofPointer(Input::Kind::PointerUp, touch->first, touch->second));
        }
    }
}

}  // namespace softkey::host
