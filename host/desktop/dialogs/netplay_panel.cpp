#include "host/desktop/dialogs/netplay_panel.h"

#include <fmt/core.h>

#include <cfloat>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"
#include "host/netplay/host.h"

namespace softkey::host {
namespace {

using netplay::Roster;

std::string describeKeys(const Roster& roster, int member) {
    const int phone = roster.phoneOf(member);
    if (phone == 0) return "Watching";
    if (roster.phones > 1) return fmt::format("Phone {}", phone);
    return roster.hasKeys(member) ? "Has the keys" : "Waits a turn";
}

bool hasPing(const Roster::Member& member) {
    return member.number != 0 && member.trouble != netplay::Trouble::Absent;
}

// Such as "Phone 2 · ping 40 ms".
std::string describeMember(const Roster& roster, const Roster::Member& member) {
    std::string line = describeKeys(roster, member.number);
    if (member.number == 0) line += " · host";
    if (hasPing(member)) line += fmt::format(" · ping {} ms", member.pingMillis);
    const std::string trouble = netplay::describeTrouble(member.trouble, member.number == roster.you);
    return trouble.empty() ? line : line + " · " + trouble;
}

void drawMemberButtons(netplay::Host& host, const Roster& roster, const Roster::Member& member) {
    const bool takesTurns = roster.phones == 1 && roster.phoneOf(member.number);
    if (takesTurns && roster.keysHolder != member.number) {
        if (ImGui::SmallButton("Give the keys")) host.giveKeys(member.number);
        ImGui::SameLine();
    }
    if (hasPing(member) && ImGui::SmallButton("Remove")) host.remove(member.number);
}

}  // namespace

void InvitationPanel::draw(Desktop& desktop, bool isLink, const std::string& listening, const std::string& code) {
    const size_t colon = listening.rfind(':');
    if (std::exchange(listening_, listening) != listening && !listening.empty()) {
        std::string host = listening.substr(0, colon);
        std::erase_if(host, [](char each) { return each == '[' || each == ']'; });
        hosts_ = netplay::reachableHosts(host);
        host_ = hosts_.front();
    }
    std::string address(trim(host_));
    if (std::ranges::count(address, ':') > 1 && !address.starts_with('[')) address = "[" + address + "]";
    // A router may forward another port than this PC's.
    const bool hasPort = address.find(':', address.starts_with('[') ? address.find(']') : 0) != std::string::npos;
    if (!listening.empty() && !hasPort) address += listening.substr(colon);
    const std::string text = netplay::Invitation{isLink, listening.empty() ? "" : address, code}.text();

    paragraph("Send your friends this invitation:", kFaintInk);
    if (primaryButton(copied_ == text ? "Copied###copy" : "Copy###copy", em(5.5F)))
        SDL_SetClipboardText((copied_ = text).c_str());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    paragraph(text, kAccent, desktop.gui.bold());
    if (listening.empty() || !ImGui::TreeNode("For friends outside your home network")) return;
    paragraph(
        fmt::format("Have your router forward TCP port {} to {}, and put your public address here. The router's own "
                    "page shows it. A VPN that you share needs no forwarding: give your address on that.",
                    listening.substr(colon + 1), hosts_.front()),
        kFaintInk, desktop.gui.small());
    formLabel("Address");
    textField("##public", host_);
    if (hosts_.size() > 1) {
        formLabel("This PC's");
        if (const int chosen = dropDown("##own", host_, hosts_); chosen >= 0) host_ = hosts_[chosen];
    }
    ImGui::TreePop();
}

void drawMembers(Desktop& desktop, netplay::Netplay& game) {
    // The buttons change the game's own.
    const Roster roster = game.roster();
    for (const Roster::Member& member : roster.members) {
        ImGui::PushID(member.number);
        ImGui::Separator();
        // Each has two lines whatever happens, so that no button moves as the player reaches for it.
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        const float buttons = game.asHost() ? em(roster.phones == 1 ? 11.5F : 5) : 0;
        const bool isOwn = member.number == roster.you;
        const bool isWell = member.trouble == netplay::Trouble::None;
        drawClipped(at, width - buttons, desktop.gui.glyphsFor(member.name + (isOwn ? " (you)" : "")), kInk);
        drawClipped(offset(at, 0, em(1.3F)), width, describeMember(roster, member), isWell ? kFaintInk : kAlarm);
        ImGui::SetCursorScreenPos(offset(at, width - buttons, 0));
        if (netplay::Host* host = game.asHost()) drawMemberButtons(*host, roster, member);
        ImGui::SetCursorScreenPos(at);
        ImGui::Dummy({0, em(2.3F)});
        ImGui::PopID();
    }
    ImGui::Separator();
    netplay::Host* const host = game.asHost();
    if (host && roster.keysHolder != netplay::kNobody && ImGui::Button("Let everyone press keys"))
        host->giveKeys(netplay::kNobody);
}

std::string summariseMembers(const netplay::Netplay& game) {
    std::string summary;
    if (game.phase() == netplay::Netplay::Phase::Over) return summary;
    for (const Roster::Member& member : game.roster().members) {
        if (member.trouble == netplay::Trouble::Absent) continue;
        summary += (summary.empty() ? "" : "  ·  ") + member.name;
        if (hasPing(member)) summary += fmt::format(" {} ms", member.pingMillis);
        if (member.number == game.roster().keysHolder) summary += " (keys)";
    }
    return summary;
}

}  // namespace softkey::host
