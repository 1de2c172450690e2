#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/game_controls.h"
#include "host/desktop/play/play_page.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

std::string listButtons(const std::vector<Button>& buttons) {
    std::string list;
    for (const Button button : buttons) list += (list.empty() ? "" : ", ") + button.label();
    return list;
}

// Shows what every key and button does, and changes it for all games or for one.
class ControlsDialog : public Dialog {
public:
    explicit ControlsDialog(std::shared_ptr<const Game> game) : Dialog("Controls", 68), game_(std::move(game)) {}

    bool isCapturing() const override { return captured_; }

    void capture(Desktop& desktop, Button button) override {
        const bool cancels = button == Button{Button::Device::Keyboard, SDL_SCANCODE_ESCAPE} ||
                             (device_ == Button::Device::Keyboard && button.device != device_);
        if (cancels) return endCapture();
        if (button.device != device_ || button.name().empty()) return;
        const Control* const owner = bindings_.controlOf(button);
        if (owner && owner != captured_ && std::exchange(contested_, button) != button) return;
        if (owner == captured_) {
            bindings_.remove(button);
        } else {
            bindings_.add(*captured_, button);
        }
        store(desktop);
        endCapture();
    }

private:
    void endCapture() {
        captured_ = nullptr;
        contested_.reset();
    }

    void begin(Desktop& desktop) {
        isForGame_ = game_ != nullptr;
        if (!game_ && desktop.game()) game_ = desktop.game()->session().phone(1).setup().game;
        try {
            if (game_) own_ = loadGameControls(*game_);
        } catch (const std::runtime_error& error) {
            fault_ = printable(error.what());
        }
        show(desktop, isForGame_ || !own_.isEmpty());
    }

    void show(Desktop& desktop, bool isForGame) {
        const Preferences& common = desktop.preferences;
        isForGame_ = isForGame;
        bindings_ = isForGame ? own_.over(common.bindings) : common.bindings;
        diagonals_ = isForGame ? own_.diagonals.value_or(common.diagonals) : common.diagonals;
        endCapture();
    }

    void store(Desktop& desktop) {
        Preferences& common = desktop.preferences;
        if (isForGame_) {
            own_ = {bindings_.changes(common.bindings),
                    diagonals_ == common.diagonals ? std::nullopt : std::optional(diagonals_)};
            try {
                saveGameControls(*game_, own_);
            } catch (const std::runtime_error& error) {
                fault_ = printable(error.what());
            }
        } else {
            common.bindings = bindings_;
            common.diagonals = diagonals_;
            desktop.savePreferences();
        }
        if (desktop.game() && game_->sha256 == desktop.game()->session().phone(1).setup().game->sha256)
            desktop.game()->useControls(own_);
    }

    void drawBinding(Desktop& desktop, const Control& control, Button::Device device) {
        const std::vector<Button> buttons = bindings_.buttonsOf(control, device);
        const bool isCaptured = captured_ == &control && device_ == device;
        const bool isOwn = buttons != desktop.preferences.bindings.buttonsOf(control, device);
        const std::string label = listButtons(buttons) + (!isCaptured ? "" : buttons.empty() ? "…" : ", …");
        ImGui::TableNextColumn();
        ImGui::PushID(control.name);
        ImGui::PushID(static_cast<int>(device));
        ImGui::PushStyleColor(ImGuiCol_Text, isCaptured ? kBackdrop : isOwn ? kAccent : kInk);
        for (const ImGuiCol role : {ImGuiCol_Button, ImGuiCol_ButtonHovered})
            ImGui::PushStyleColor(role, isCaptured ? kAccent : ImGui::GetColorU32(role));
        const float clearWidth = em(1.5F);
        if (ImGui::Button(desktop.gui.glyphsFor(label + "###add"), {-clearWidth - 1, 0})) {
            endCapture();
            captured_ = &control;
            device_ = device;
            lastChosen_ = &control;
        }
        // Dear ImGui hides the focus while the keys are taken from it.
        if (!captured_ && lastChosen_ == &control && device_ == device) {
            lastChosen_ = nullptr;
            focusLastItem();
        }
        ImGui::PopStyleColor(3);
        ImGui::SameLine(0, 1);
        ImGui::PushStyleColor(ImGuiCol_Text, kFaintInk);
        ImGui::PushStyleColor(ImGuiCol_Button, 0U);
        if (ImGui::Button(buttons.empty() ? "###clear" : "×###clear", {clearWidth, 0}) && !buttons.empty()) {
            endCapture();
            bindings_.bind(control, device, {});
            store(desktop);
        }
        ImGui::PopStyleColor(2);
        ImGui::PopID();
        ImGui::PopID();
    }

    void drawTable(Desktop& desktop, const char* heading, bool phoneKeys) {
        if (!ImGui::BeginTable(heading, 3)) return;
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, phoneKeys ? 5 : 8);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, phoneKeys ? 11 : 7);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, phoneKeys ? 8 : 7);
        for (const char* column : {heading, "Keyboard", "Controller"}) {
            ImGui::TableNextColumn();
            paragraph(column, kFaintInk, desktop.gui.bold());
        }
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.4F), em(0.12F)});
        ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
        for (const Control& control : allControls()) {
            if ((std::holds_alternative<midp::Key>(control.effect) && !control.isForSecondPlayer) != phoneKeys)
                continue;
            ImGui::TableNextColumn();
            ImGui::AlignTextToFramePadding();
            ImGui::TextUnformatted(control.label);
            drawBinding(desktop, control, Button::Device::Keyboard);
            drawBinding(desktop, control, Button::Device::Controller);
        }
        ImGui::PopStyleVar(2);
        ImGui::EndTable();
    }

    void drawBody(Desktop& desktop) override {
        if (!std::exchange(hasBegun_, true)) begin(desktop);
        const bool isWide = ImGui::GetContentRegionAvail().x > em(52);
        if (!ImGui::BeginTable("halves", isWide ? 2 : 1, ImGuiTableFlags_SizingStretchSame)) return;
        ImGui::TableNextColumn();
        drawTable(desktop, "Phone", true);
        ImGui::TableNextColumn();
        if (isWide) ImGui::Indent(em(1));
        drawTable(desktop, "Softkey", false);
        ImGui::EndTable();
    }

    std::string warningAbout(Button button) const {
        const Control& owner = *bindings_.controlOf(button);
        std::vector<Button> left = bindings_.buttonsOf(owner, device_);
        std::erase(left, button);
        return fmt::format(
            "{0} is taken by “{1}”, which would be left with {2}. Press {0} again to move it to “{3}”, or Esc to leave "
            "it.",
            button.label(), owner.label, left.empty() ? "nothing" : listButtons(left), captured_->label);
    }

    std::string hint(Desktop& desktop) const {
        if (!isForGame_ && !own_.isEmpty()) return "This game has controls of its own, which win over these.";
        std::string text = isForGame_
                               ? "What differs from all games is in amber."
                               : "Choose a box to add a key to it, or × to empty it. The mouse is the touch screen.";
        for (int slot = 0; slot < Controllers::kSlots; ++slot) {
            const std::string name = desktop.controllers.nameIn(slot);
            if (!name.empty()) text += fmt::format(" Phone {} has the {}.", slot + 1, name);
        }
        return text;
    }

    void drawPrompt(Desktop& desktop) {
        if (contested_) return paragraph(desktop.gui.glyphsFor(warningAbout(*contested_)), kAlarm);
        if (captured_) {
            return paragraph(
                fmt::format("Press a {} to add to “{}”, or one that it has to take that away. Esc cancels.",
                            device_ == Button::Device::Keyboard ? "key" : "button", captured_->label),
                kAccent);
        }
        paragraph(desktop.gui.glyphsFor(fault_.empty() ? hint(desktop) : fault_), fault_.empty() ? kFaintInk : kAlarm);
    }

    void drawButtons(Desktop& desktop) override {
        drawPrompt(desktop);
        isClosed |= primaryButton("Close");
        for (const bool isForGame : {false, true}) {
            if (!game_) break;
            ImGui::SameLine(0, em(1));
            if (ImGui::RadioButton(isForGame ? "This game" : "All games", isForGame == isForGame_))
                show(desktop, isForGame);
        }
        ImGui::SameLine(0, em(3));
        if (ImGui::Checkbox("Diagonals press 1 3 7 9", &diagonals_)) store(desktop);
        ImGui::SameLine(0, em(1));
        if (!ImGui::Button(isForGame_ ? "Use the controls of all games###restore" : "Restore the defaults###restore"))
            return;
        endCapture();
        bindings_ = isForGame_ ? desktop.preferences.bindings : Bindings();
        diagonals_ = isForGame_ && desktop.preferences.diagonals;
        store(desktop);
    }

    std::shared_ptr<const Game> game_;
    GameControls own_;
    std::string fault_;
    bool hasBegun_ = false;
    // What is shown and changed.
    bool isForGame_ = false;
    Bindings bindings_;
    bool diagonals_ = false;

    const Control* captured_ = nullptr;
    const Control* lastChosen_ = allControls().data();
    Button::Device device_ = Button::Device::Keyboard;
    // It was pressed once, and belongs to another control.
    std::optional<Button> contested_;
};

}  // namespace

std::unique_ptr<Dialog> controlsDialog(std::shared_ptr<const Game> game) {
    return std::make_unique<ControlsDialog>(std::move(game));
}

}  // namespace softkey::host
