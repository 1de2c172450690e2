#include <fmt/core.h>

#include <cfloat>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/play_page.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

class MultiplayerDialog : public Dialog {
public:
    MultiplayerDialog() : Dialog("Multiplayer", 34) { pausesGame = false; }

private:
    static void drawLinks(Desktop& desktop, Session& session) {
        const bluetooth::NetworkStatus status = session.network().status();
        paragraph(status.summary, kInk, desktop.gui.bold());
        if (!status.room.empty()) {
            if (ImGui::Button("Copy")) SDL_SetClipboardText(status.room.c_str());
            ImGui::SameLine();
            paragraph("Room code: " + status.room, kAccent);
        }
        for (const std::string& peer : status.peers) paragraph("Linked with " + peer, kFaintInk);
        for (int number = 1; number <= session.phoneCount(); ++number) {
            const bluetooth::RadioStatus phone = session.network().phoneStatus(number);
            std::string line = fmt::format("Phone {}: {}", number, describeRadio(phone));
            if (phone.figures.connections)
                line +=
                    fmt::format(" · {} bytes sent, {} received", phone.figures.bytesSent, phone.figures.bytesReceived);
            paragraph(line);
            for (const std::string& link : phone.links)
                paragraph("    " + std::string(desktop.gui.glyphsFor(link)), kFaintInk, desktop.gui.small());
        }
    }

    static void restart(Desktop& desktop, const bluetooth::NetworkOptions& network) {
        RunOptions options = desktop.game()->options();
        options.network = network;
        desktop.play(options);
    }

    static void drawThisPc(Desktop& desktop) {
        paragraph(
            "Phones in this window find each other by Bluetooth. Tab moves the keyboard between them, and each "
            "controller gets its own.",
            kFaintInk);
        if (primaryButton("Add a phone")) desktop.game()->addPhone();
        ImGui::SameLine();
        if (desktop.game()->session().network().reachesOutside() && ImGui::Button("Leave the link and restart"))
            restart(desktop, {});
        ImGui::NewLine();
    }

    void drawHost(Desktop& desktop) {
        paragraph(
            "Friends join with this PC's address, the port and a room code that you will be given. The game restarts.",
            kFaintInk);
        formLabel("Port");
        textField("##port", port_);
        if (primaryButton("Host a room")) restart(desktop, {.linkListen = "0.0.0.0:" + std::string(trim(port_))});
        ImGui::SameLine();
        if (ImGui::Button("Host on the local network")) restart(desktop, {.radio = "lan"});
    }

    void drawJoin(Desktop& desktop) {
        paragraph("Leave the address empty to look on the local network. The game restarts.", kFaintInk);
        formLabel("Room code");
        bool isEntered = textField("##code", code_);
        formLabel("Address");
        isEntered |= textField("##address", address_, "HOST:PORT");
        const std::string address(trim(address_));
        const std::string code(trim(code_));
        ImGui::BeginDisabled(code.empty());
        if ((primaryButton("Join") || isEntered) && !code.empty())
            restart(desktop, {.radio = address.empty() ? "lan" : "virtual", .link = address, .room = code});
        ImGui::EndDisabled();
    }

    static void drawAdapter(Desktop& desktop) {
        paragraph("Play with a real phone, through this PC's Bluetooth adapter. The game restarts.", kFaintInk);
        if (primaryButton("Use the PC's Bluetooth")) restart(desktop, {.radio = "bluez"});
    }

    void drawBody(Desktop& desktop) override {
        isClosed |= !desktop.game();
        if (isClosed) return;
        drawLinks(desktop, desktop.game()->session());
        ImGui::Spacing();
        if (!ImGui::BeginTabBar("ways")) return;
        const auto drawTab = [](const char* label, const auto& drawContent) {
            if (!ImGui::BeginTabItem(label)) return;
            drawContent();
            ImGui::EndTabItem();
        };
        drawTab("This PC", [&] { drawThisPc(desktop); });
        drawTab("Host", [&] { drawHost(desktop); });
        drawTab("Join", [&] { drawJoin(desktop); });
        drawTab("Real phone", [&] { drawAdapter(desktop); });
        ImGui::EndTabBar();
    }

    void drawButtons(Desktop& /*desktop*/) override { isClosed |= ImGui::Button("Close"); }

    std::string port_ = "8282";
    std::string code_;
    std::string address_;
};

}  // namespace

std::string describeRadio(const bluetooth::RadioStatus& phone) {
    if (!phone.inRange) return "out of range";
    if (phone.searching) return "searching";
    if (!phone.links.empty()) return phone.links.back();
    return phone.discoverable ? "visible" : "idle";
}

std::unique_ptr<Dialog> multiplayerDialog() {
    return std::make_unique<MultiplayerDialog>();
}

}  // namespace softkey::host
