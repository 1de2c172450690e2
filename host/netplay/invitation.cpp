#include "host/netplay/invitation.h"

#include <algorithm>
#include <regex>

#include "base/os/socket.h"
#include "base/text.h"

namespace softkey::host::netplay {

std::string Invitation::text() const {
    return (isLink ? "link:" : "") + address + (address.empty() ? "" : "/") + code;
}

std::optional<Invitation> parseInvitation(std::string_view text) {
    constexpr size_t kLongestText = 1000;
    if (text.size() > kLongestText) return std::nullopt;
    // Chat programs and word processors put these in the place of a space and of a hyphen.
    const std::string spaced = std::regex_replace(std::string(text), std::regex("\u00A0|\u3000"), " ");
    const std::string plain = std::regex_replace(spaced, std::regex("\u2010|\u2011|\u2013|\u2014"), "-");
    // A host's name is matched at its first letter alone, since trying each would take a minute on a long word.
    const std::regex whole(
        R"((link:)?((?:\[[0-9a-f:.]+\]|\d+(?:\.\d+){3}|[\d_.-]*[a-z][\w.-]*):\d{1,5})(?:\s*/\s*|\s+)(\w+(?:-\w+)*))",
        std::regex::icase);
    std::smatch found;
    if (std::regex_search(plain, found, whole)) return Invitation{found[1].matched, found[2], found[3]};
    // Softkey 0.2.0 gave only the code of a room on the local network.
    const std::regex local(R"(link:(\w+(?:-\w+)*)|^\s*(\w{5}[- ]?\w{5})\s*$)", std::regex::icase);
    if (std::regex_search(plain, found, local)) return Invitation{true, "", found[found[1].matched ? 1 : 2]};
    return std::nullopt;
}

std::vector<std::string> reachableHosts(const std::string& listeningHost) {
    if (listeningHost != "0.0.0.0" && listeningHost != "::") return {listeningHost};
    std::vector<std::string> hosts;
    for (const SocketAddress& network : SocketAddress::broadcasts(1)) {
        try {
            // Connecting a datagram socket only makes the system choose this PC's address on that network.
            const Socket probe(network, Socket::Type::Datagrams);
            probe.setOption(Socket::Option::Broadcast, 1);
            probe.connect(network);
            hosts.push_back(probe.localAddress().host());
        } catch (const SocketError&) {
            continue;
        }
    }
    // Home routers give out the first kind. The 172 networks are mostly those of containers on this PC.
    std::ranges::stable_sort(hosts, {}, [](const std::string& host) {
        if (host.starts_with("192.168.")) return 0;
        if (host.starts_with("127.") || host.starts_with("169.254.")) return 3;
        return host.starts_with("172.") ? 2 : 1;
    });
    if (hosts.empty()) hosts.emplace_back("127.0.0.1");
    return hosts;
}

}  // namespace softkey::host::netplay
