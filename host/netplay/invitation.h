#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace softkey::host::netplay {

// All that a friend needs to join, as one word: 192.168.1.5:8282/7KQ2M-X94TB. That of a link radio's room begins with
// "link:", and has no address if the room is found on the local network.
struct Invitation {
    bool isLink = false;
    // HOST:PORT.
    std::string address;
    std::string code;

    std::string text() const;
    bool operator==(const Invitation&) const = default;
};

// Copes with what a chat program or a person puts around it.
std::optional<Invitation> parseInvitation(std::string_view text);

// The hosts by which others may reach a socket that listens on this one, the likeliest first. Nothing is sent.
std::vector<std::string> reachableHosts(const std::string& listeningHost);

}  // namespace softkey::host::netplay
