#include "host/desktop/dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "base/text.h"
#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

void choose(Dialog& dialog, Desktop& desktop, const Choice& choice) {
    dialog.isClosed = true;
    if (choice.action) desktop.later("That could not be done", choice.action);
}

class MessageDialog : public Dialog {
public:
    MessageDialog(std::string title, std::string text, std::string details, std::string advice,
                  std::vector<Choice> choices)
        : Dialog(std::move(title), 32),
          text_(std::move(text)),
          details_(std::move(details)),
          advice_(std::move(advice)),
          choices_(std::move(choices)) {}

private:
    void drawBody(Desktop& desktop) override {
        paragraph(desktop.gui.glyphsFor(text_));
        if (!details_.empty()) paragraph(desktop.gui.glyphsFor(details_), kFaintInk, desktop.gui.small());
        if (!advice_.empty()) paragraph(advice_);
    }

    void drawButtons(Desktop& desktop) override {
        for (const Choice& choice : choices_) {
            const bool isFirst = &choice == &choices_.front();
            if (!isFirst && !choice.beginsRow) ImGui::SameLine();
            if (isFirst ? primaryButton(choice.label) : ImGui::Button(choice.label.c_str()))
                choose(*this, desktop, choice);
            if (isFirst) focusByDefault();
        }
    }

    std::string text_;
    std::string details_;
    std::string advice_;
    std::vector<Choice> choices_;
};

class MenuDialog : public Dialog {
public:
    MenuDialog(std::string title, std::vector<Choice> choices)
        : Dialog(std::move(title), 20), choices_(std::move(choices)) {}

private:
    void drawBody(Desktop& desktop) override {
        for (const Choice& choice : choices_) {
            ImGui::PushID(&choice);
            if (ImGui::Button(desktop.gui.glyphsFor(choice.label), {-FLT_MIN, 0})) choose(*this, desktop, choice);
            if (&choice == &choices_.front()) focusByDefault();
            ImGui::PopID();
        }
    }
    void drawButtons(Desktop& /*desktop*/) override {}

    std::vector<Choice> choices_;
};

class PlacesDialog : public Dialog {
public:
    PlacesDialog() : Dialog("Folders and files in the library", 36) {}

private:
    void drawBody(Desktop& desktop) override {
        std::vector<std::string>& places = desktop.preferences.places;
        paragraph(places.empty() ? "There are none yet." : "Removing one deletes no games and no saves.", kFaintInk);
        for (size_t index = 0; index < places.size(); ++index) {
            if (ImGui::Button(fmt::format("Remove##{}", index).c_str())) {
                std::erase_if(desktop.preferences.recent,
                              [&](const std::string& jar) { return jar.starts_with(places[index]); });
                places.erase(places.begin() + static_cast<ptrdiff_t>(index));
                desktop.savePreferences();
                return desktop.rescan();
            }
            ImGui::SameLine();
            paragraph(desktop.gui.glyphsFor(printable(places[index])));
        }
    }

    void drawButtons(Desktop& desktop) override {
        isClosed |= primaryButton("Close");
        ImGui::SameLine();
        if (ImGui::Button("Look for new games")) choose(*this, desktop, {"", [&desktop] { desktop.rescan(); }});
    }
};

}  // namespace

void focusByDefault() {
    ImGui::SetItemDefaultFocus();
    if (ImGui::IsWindowAppearing()) focusLastItem();
}

void Dialog::draw(Desktop& desktop) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const std::string id = fmt::format("{}", static_cast<void*>(this));
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(em(widthInEms), display.x - em(1)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, em(0.6F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    const bool isOpen =
        ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (!isOpen) return;
    drawClipped(offset(ImGui::GetCursorScreenPos(), 0, em(0.15F)), ImGui::GetContentRegionAvail().x,
                desktop.gui.glyphsFor(title), kInk, desktop.gui.heading());
    ImGui::Dummy({0, em(1.9F)});

    // The padding leaves room for the outline of the widget that has the focus.
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.25F), em(0.25F)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() - em(0.25F));
    ImGui::BeginChild("body",
                      {ImGui::GetContentRegionAvail().x + em(0.25F),
                       std::max(1.0F, std::min(bodyHeight_, display.y - heightAroundBody()))},
                      false, ImGuiWindowFlags_NavFlattened | ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    drawBody(desktop);
    bodyHeight_ = ImGui::GetCursorPosY();
    hasOpenList = ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopupId);
    ImGui::EndChild();
    const float buttonsTop = ImGui::GetCursorPosY();
    drawButtons(desktop);
    buttonsHeight_ = ImGui::GetCursorPosY() - buttonsTop;
    if (isClosed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

float Dialog::heightAroundBody() const {
    return em(5.25F) + buttonsHeight_;
}

SDL_Point Dialog::wantedWindow() const {
    constexpr float kTallestInEms = 44;
    const float width = em(widthInEms + 1);
    const float height = std::clamp(bodyHeight_ + heightAroundBody(), em(leastHeightInEms), em(kTallestInEms));
    // A body that is squeezed is taller than it will be.
    const bool isSqueezed = ImGui::GetIO().DisplaySize.x < width;
    return {static_cast<int>(width), isSqueezed ? 0 : static_cast<int>(std::ceil(height))};
}

void Dialog::drawButtons(Desktop& /*desktop*/) {
    isClosed |= primaryButton("Close");
}

std::unique_ptr<Dialog> messageDialog(std::string title, std::string text, std::string details, std::string advice,
                                      std::vector<Choice> choices) {
    return std::make_unique<MessageDialog>(std::move(title), std::move(text), std::move(details), std::move(advice),
                                           std::move(choices));
}

std::unique_ptr<Dialog> menuDialog(std::string title, std::vector<Choice> choices) {
    return std::make_unique<MenuDialog>(std::move(title), std::move(choices));
}

std::unique_ptr<Dialog> placesDialog() {
    return std::make_unique<PlacesDialog>();
}

}  // namespace softkey::host
