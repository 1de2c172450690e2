#include <fmt/core.h>

#include <cfloat>

#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

// Shows what every key and button does, and changes it.
class ControlsDialog : public Dialog {
public:
    ControlsDialog() : Dialog("Controls", 62) {}

    bool isCapturing() const override { return captured_; }

    void capture(Desktop& desktop, Button button) override {
        const bool cancels = button == Button{Button::Device::Keyboard, SDL_SCANCODE_ESCAPE} ||
                             (device_ == Button::Device::Keyboard && button.device != device_);
        if (!cancels && (button.device != device_ || button.name().empty())) return;
        if (!cancels) {
            desktop.preferences.bindings.bind(*captured_, device_, {button});
            desktop.savePreferences();
        }
        captured_ = nullptr;
    }

private:
    void drawBinding(const Bindings& bindings, const Control& control, Button::Device device) {
        std::string label;
        for (const Button button : bindings.buttonsOf(control, device))
            label += (label.empty() ? "" : ", ") + button.label();
        const bool isCaptured = captured_ == &control && device_ == device;
        if (isCaptured) label = device == Button::Device::Keyboard ? "Press a key…" : "Press a button…";
        ImGui::TableNextColumn();
        ImGui::PushStyleColor(ImGuiCol_Text, isCaptured ? kAccent : kInk);
        if (ImGui::Button(fmt::format("{}###{}{}", label, control.name, static_cast<int>(device)).c_str(),
                          {-FLT_MIN, 0})) {
            captured_ = &control;
            device_ = device;
        }
        ImGui::PopStyleColor();
    }

    void drawTable(Desktop& desktop, const char* heading, bool phoneKeys) {
        if (!ImGui::BeginTable(heading, 3)) return;
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, phoneKeys ? 5 : 8);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, phoneKeys ? 10 : 6);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, phoneKeys ? 7 : 6);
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
            drawBinding(desktop.preferences.bindings, control, Button::Device::Keyboard);
            drawBinding(desktop.preferences.bindings, control, Button::Device::Controller);
        }
        ImGui::PopStyleVar(2);
        ImGui::EndTable();
    }

    static void drawHint(Desktop& desktop) {
        std::string hint = "Choose a binding to change it. The mouse is the touch screen.";
        for (int slot = 0; slot < Controllers::kSlots; ++slot) {
            const std::string name = desktop.controllers.nameIn(slot);
            if (!name.empty()) hint += fmt::format(" Phone {} has the {}.", slot + 1, name);
        }
        paragraph(desktop.gui.glyphsFor(hint), kFaintInk, desktop.gui.small());
    }

    void drawBody(Desktop& desktop) override {
        const bool isWide = ImGui::GetContentRegionAvail().x > em(52);
        if (!ImGui::BeginTable("halves", isWide ? 2 : 1, ImGuiTableFlags_SizingStretchSame)) return;
        ImGui::TableNextColumn();
        drawTable(desktop, "Phone", true);
        ImGui::TableNextColumn();
        if (isWide) ImGui::Indent(em(1));
        drawTable(desktop, "Softkey", false);
        drawHint(desktop);
        ImGui::EndTable();
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= primaryButton("Close");
        ImGui::SameLine();
        const bool restores = ImGui::Button("Restore the defaults");
        if (restores) desktop.preferences.bindings = {};
        ImGui::SameLine();
        if (ImGui::Checkbox("Diagonals: 1 3 7 9", &desktop.preferences.diagonals) || restores)
            desktop.savePreferences();
    }

    const Control* captured_ = nullptr;
    Button::Device device_ = Button::Device::Keyboard;
};

}  // namespace

std::unique_ptr<Dialog> controlsDialog() {
    return std::make_unique<ControlsDialog>();
}

}  // namespace softkey::host
