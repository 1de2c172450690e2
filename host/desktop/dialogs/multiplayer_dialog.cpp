#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <utility>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/dialogs/netplay_panel.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"
#include "host/netplay/host.h"

namespace softkey::host {
namespace {

std::string describePhones(int phones) {
    return phones == 1 ? "One phone, taking turns" : fmt::format("Up to {} players, a phone each", phones);
}

class MultiplayerDialog : public Dialog {
public:
    MultiplayerDialog() : Dialog("Multiplayer", 34) { pausesGame = false; }

private:
    static void restartWithRadio(Desktop& desktop, const bluetooth::NetworkOptions& network) {
        RunOptions options = withoutOtherPcs(desktop.game()->options());
        options.network = network;
        desktop.play(options);
    }

    static void restartWithNetplay(Desktop& desktop, netplay::Options wanted, int phones, const std::string& code) {
        RunOptions options = withoutOtherPcs(desktop.game()->options());
        options.games.resize(1);
        options.midlets.resize(std::min<size_t>(1, options.midlets.size()));
        options.phones = phones;
        options.network.room = code;
        options.netplay = std::move(wanted);
        options.netplay.name = desktop.preferences.playerName;
        desktop.savePreferences();
        desktop.play(options);
    }

    static void drawName(Desktop& desktop) {
        formLabel("Your name");
        desktop.gui.glyphsFor(desktop.preferences.playerName);
        textField("##name", desktop.preferences.playerName, "what the others see");
    }

    static void drawPhones(Desktop& desktop, Session& session) {
        for (int number = 1; number <= session.phoneCount(); ++number) {
            const bluetooth::Figures figures = session.network().figures(number);
            std::string line = fmt::format("Phone {}: {}", number, describeRadio(session, number));
            if (figures.connections)
                line += fmt::format(" · {} bytes sent, {} received", figures.bytesSent, figures.bytesReceived);
            paragraph(desktop.gui.glyphsFor(line), kFaintInk);
        }
    }

    void drawHost(Desktop& desktop) {
        paragraph(
            "Play with friends who have the same JAR, near or far. The game restarts, and you get an invitation "
            "to send them.",
            kFaintInk);
        drawName(desktop);
        std::vector<std::string> choices;
        for (int phones = 1; phones <= Session::kMaxPhones; ++phones) choices.push_back(describePhones(phones));
        formLabel("Players");
        if (const int chosen = dropDown("##phones", describePhones(phones_), choices); chosen >= 0)
            phones_ = chosen + 1;
        formLabel("Port");
        textField("##port", port_);
        const std::string listen = "0.0.0.0:" + std::string(trim(port_));
        if (primaryButton("Host a game"))
            restartWithNetplay(desktop, {.listen = listen, .players = std::max(2, phones_)}, phones_, "");
        if (!ImGui::TreeNode("For different JARs, or a slow PC")) return;
        paragraph(
            "In a link room each PC runs only its own phone, and Bluetooth itself crosses the network. Most games "
            "slow down unless the PCs are near each other.",
            kFaintInk, desktop.gui.small());
        if (ImGui::Button("Host a link room")) restartWithRadio(desktop, {.linkListen = listen});
        ImGui::SameLine();
        if (ImGui::Button("On the local network")) restartWithRadio(desktop, {.radio = "lan"});
        ImGui::TreePop();
    }

    void drawJoin(Desktop& desktop) {
        paragraph("Paste the invitation that the host sent you. The game restarts.", kFaintInk);
        drawName(desktop);
        formLabel("Invitation");
        ImGui::SetNextItemWidth(-em(5));
        const bool isEntered = textField("##invitation", typed_, "ADDRESS:PORT/CODE");
        ImGui::SameLine();
        if (ImGui::Button("Paste", {-FLT_MIN, 0})) typed_ = trim(clipboardText());
        const std::optional<netplay::Invitation> invitation = netplay::parseInvitation(typed_);
        ImGui::BeginDisabled(!invitation);
        const bool joins = primaryButton("Join") || isEntered;
        ImGui::SameLine();
        ImGui::BeginDisabled(invitation && invitation->isLink);
        const bool watches = ImGui::Button("Only watch");
        ImGui::EndDisabled();
        ImGui::EndDisabled();
        if (!invitation && !trim(typed_).empty())
            paragraph("An invitation has an address, a port and a code: ADDRESS:PORT/CODE", kAlarm,
                      desktop.gui.small());
        if (!invitation || !(joins || watches)) return;
        const auto& [isLink, address, code] = *invitation;
        if (isLink)
            return restartWithRadio(desktop,
                                    {.radio = address.empty() ? "lan" : "virtual", .link = address, .room = code});
        restartWithNetplay(desktop, {.join = address, .spectates = watches}, 0, code);
    }

    static void drawThisPc(Desktop& desktop) {
        const Bindings& bindings = desktop.bindings();
        paragraph("Phones in this window find each other by Bluetooth. Each controller gets its own.", kFaintInk);
        paragraph("The outlined phone: " + bindings.describeKeys(false));
        paragraph("The next phone: " + bindings.describeKeys(true));
        paragraph(bindings.shortcut(Command::NextPhone) + " moves the outline.", kFaintInk);
        drawPhones(desktop, desktop.game()->session());
        if (primaryButton("Add a phone")) desktop.game()->addPhone();
    }

    static void drawAdapter(Desktop& desktop) {
        paragraph("Play with a real phone, through this PC's Bluetooth adapter. The game restarts.", kFaintInk);
        if (primaryButton("Use the PC's Bluetooth")) restartWithRadio(desktop, {.radio = "bluez"});
    }

    void drawWays(Desktop& desktop) {
        if (!ImGui::BeginTabBar("ways")) return;
        const auto drawTab = [](const char* label, const auto& drawContent) {
            if (!ImGui::BeginTabItem(label)) return;
            const float top = ImGui::GetCursorPosY();
            drawContent();
            // All are of one height, so that the tabs stay under the mouse.
            ImGui::Dummy({0, std::max(0.0F, top + em(14) - ImGui::GetCursorPosY())});
            ImGui::EndTabItem();
        };
        drawTab("Host", [&] { drawHost(desktop); });
        drawTab("Join", [&] { drawJoin(desktop); });
        drawTab("This PC", [&] { drawThisPc(desktop); });
        drawTab("Real phone", [&] { drawAdapter(desktop); });
        ImGui::EndTabBar();
    }

    void drawLink(Desktop& desktop, Session& session) {
        const bluetooth::NetworkStatus status = session.network().status();
        const bluetooth::NetworkOptions& options = desktop.game()->options().network;
        paragraph(status.summary, kInk, desktop.gui.bold());
        if (options.radio == "lan") {
            invitation_.draw(desktop, true, "", status.room);
        } else if (!status.listening.empty()) {
            invitation_.draw(desktop, true, status.listening, status.room);
        }
        if (!status.room.empty() && status.peers.empty()) paragraph("No other PC is in the room.");
        for (const std::string& peer : status.peers)
            paragraph("Linked with the PC at " + peer.substr(0, peer.rfind(':')));
        drawPhones(desktop, session);
        if (!status.room.empty() && ImGui::Button("Add a phone")) desktop.game()->addPhone();
    }

    void drawNetplay(Desktop& desktop, netplay::Netplay& game) {
        // Once the wait is over, the game must not run on behind the dialog.
        isClosed |= std::exchange(wasWaiting_, !game.hasStarted()) && game.hasStarted();
        const std::string state = game.describe();
        const bool isOver = game.phase() == netplay::Netplay::Phase::Over;
        const char* const usual = game.asHost()     ? "You are hosting"
                                  : game.ownPhone() ? "You are playing"
                                                    : "You are watching";
        paragraph(desktop.gui.glyphsFor(state.empty() ? usual : state), kInk, desktop.gui.bold());
        if (isOver) return;
        if (game.asHost()) invitation_.draw(desktop, false, game.asHost()->address().text(), game.roomCode());
        ImGui::Spacing();
        drawMembers(desktop, game);
        if (!game.ownPhone()) return;
        paragraph(fmt::format("Your keys: {}. {} shows the rest.", desktop.bindings().describeKeys(false),
                              desktop.bindings().shortcut(Command::Help)),
                  kFaintInk, desktop.gui.small());
        if (game.roster().phones > 1 && ImGui::Checkbox("Show every phone", &desktop.preferences.showsEveryPhone))
            desktop.savePreferences();
    }

    void drawBody(Desktop& desktop) override {
        isClosed |= !desktop.game();
        if (isClosed) return;
        if (netplay::Netplay* game = desktop.game()->netplay()) return drawNetplay(desktop, *game);
        // A guest who joins a game in progress never sees it wait.
        wasWaiting_ = true;
        Session& session = desktop.game()->session();
        if (session.network().reachesOutside()) return drawLink(desktop, session);
        drawWays(desktop);
    }

    static void drawHostButtons(netplay::Host& host) {
        if (!host.hasStarted()) {
            if (ImGui::Button("Start now")) host.startNow();
        } else if (ImGui::Button(host.roster().isPaused ? "Resume for all###pause" : "Pause for all###pause")) {
            host.setPaused(!host.roster().isPaused);
        }
        ImGui::SameLine();
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= ImGui::Button("Close");
        if (!desktop.game()) return;
        netplay::Netplay* const game = desktop.game()->netplay();
        const bluetooth::Network& network = desktop.game()->session().network();
        if (!game && !network.reachesOutside()) return;
        ImGui::SameLine();
        if (game && game->asHost()) drawHostButtons(*game->asHost());
        const bool isHost = game ? game->asHost() != nullptr : !network.status().listening.empty();
        if (ImGui::Button(isHost ? "Stop hosting" : "Leave, and restart alone"))
            desktop.play(withoutOtherPcs(desktop.game()->options()));
    }

    int phones_ = 2;
    std::string port_ = "8282";
    std::string typed_;
    InvitationPanel invitation_;
    bool wasWaiting_ = false;
};

std::string nameOfPeer(Session& session, const bluetooth::RadioStatus::Peer& peer) {
    for (int number = 1; number <= session.phoneCount(); ++number) {
        if (session.network().phoneStatus(number).address == peer.address) return fmt::format("phone {}", number);
    }
    if (!session.network().status().room.empty()) return "a phone on another PC";
    return peer.name.empty() ? "a phone nearby" : excerpt(peer.name);
}

}  // namespace

std::string describeRadio(Session& session, int number) {
    const bluetooth::RadioStatus phone = session.network().phoneStatus(number);
    if (phone.address.empty()) return "Bluetooth is off";
    if (!phone.inRange) return "out of range";
    if (phone.peers.size() > 1) return fmt::format("connected to {} phones", phone.peers.size());
    if (!phone.peers.empty()) return "connected to " + nameOfPeer(session, phone.peers.front());
    if (phone.searching) return "looking for phones";
    return phone.isServing ? "waiting for a phone to connect" : "not connected";
}

std::unique_ptr<Dialog> multiplayerDialog() {
    return std::make_unique<MultiplayerDialog>();
}

}  // namespace softkey::host
