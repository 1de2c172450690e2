#pragma once

#include "host/core/session/session.h"

namespace softkey::host {

// A phone that nobody sees or hears. It has no saves, and its Bluetooth meets no other phone.
class UnseenPhone {
public:
    UnseenPhone(std::shared_ptr<const Game> game, const GameSettings& settings, int midlet);

    Session& session() { return session_; }
    Phone& phone() { return session_.phone(1); }

    // The virtual time in which the game has been busy, including what a restore undid. The PC's time follows it
    // roughly, but unlike that it is the same in every run.
    Time effort() const { return effort_; }

    // Gives the hashes of the pictures that were shown meanwhile, without repeats.
    std::vector<uint64_t> runFor(Time length);
    // These hold the key or the screen for a moment, and run on until `length` has passed.
    std::vector<uint64_t> press(midp::Key key, Time length);
    void tapCentre(Time length);
    void restore(const Session::Checkpoint& checkpoint);

private:
    Session session_;
    Time effort_{};
};

}  // namespace softkey::host
