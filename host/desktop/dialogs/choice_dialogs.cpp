#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <utility>

#include "host/desktop/desktop.h"
#include "host/desktop/widgets.h"

namespace softkey::host {
namespace {

void takeChoice(Dialog& dialog, Desktop& desktop, const Choice& choice) {
    if (!std::exchange(dialog.isClosed, true) && choice.action) desktop.later(choice.action);
}

class MessageDialog : public Dialog {
public:
    MessageDialog(std::string title, std::string text, std::string details, std::string advice,
                  std::vector<Choice> choices)
        : Dialog(std::move(title), 32),
          text_(std::move(text)),
          details_(std::move(details)),
          advice_(std::move(advice)),
          choices_(std::move(choices)),
          isCounting_(std::ranges::any_of(choices_, &Choice::isTakenUnasked)) {}

    bool hasNews() override { return isCounting_ && std::exchange(secondsLeft_, countSecondsLeft()) != secondsLeft_; }

private:
    static constexpr int kSecondsToAnswer = 5;

    int countSecondsLeft() const { return kSecondsToAnswer - static_cast<int>((SDL_GetTicks64() - openedAt_) / 1000); }

    void drawBody(Desktop& desktop) override {
        paragraph(desktop.gui.glyphsFor(text_));
        if (!details_.empty()) paragraph(desktop.gui.glyphsFor(details_), kFaintInk, desktop.gui.small());
        if (!advice_.empty()) paragraph(advice_);
    }

    void drawButtons(Desktop& desktop) override {
        for (const Choice& choice : choices_) {
            const bool isFirst = &choice == &choices_.front();
            const bool counts = isCounting_ && choice.isTakenUnasked;
            const std::string label =
                fmt::format("{0}{1}###{0}", choice.label, counts ? fmt::format(" ({})", secondsLeft_) : "");
            if (!isFirst && !choice.beginsGroup) ImGui::SameLine();
            const bool isPressed = isFirst ? primaryButton(label) : ImGui::Button(label.c_str());
            if (isPressed || (counts && secondsLeft_ <= 0)) takeChoice(*this, desktop, choice);
            if (isFirst) focusByDefault();
            // Someone who moves among the buttons is there to answer.
            isCounting_ &= isFirst || !ImGui::IsItemFocused();
        }
    }

    std::string text_;
    std::string details_;
    std::string advice_;
    std::vector<Choice> choices_;
    bool isCounting_;
    Uint64 openedAt_ = SDL_GetTicks64();
    int secondsLeft_ = kSecondsToAnswer;
};

class MenuDialog : public Dialog {
public:
    MenuDialog(std::string title, std::vector<Choice> choices)
        : Dialog(std::move(title), 20), choices_(std::move(choices)) {}

private:
    static bool drawRow(Gui& gui, const Choice& choice) {
        if (choice.beginsGroup) ImGui::Separator();
        ImGui::PushID(&choice);
        const bool isPressed = ImGui::Button(gui.glyphsFor(choice.label), {-FLT_MIN, 0});
        ImGui::PopID();
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        const ImVec2 size = ImGui::CalcTextSize(gui.glyphsFor(choice.shortcut));
        drawClipped(offset(ImGui::GetItemRectMax(), -size.x - padding.x, -size.y - padding.y), size.x, choice.shortcut,
                    kFaintInk);
        return isPressed;
    }

    void drawBody(Desktop& desktop) override {
        ImGui::PushStyleColor(ImGuiCol_Button, 0U);
        ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.25F)});
        for (const Choice& choice : choices_) {
            if (drawRow(desktop.gui, choice)) takeChoice(*this, desktop, choice);
            if (&choice == &choices_.front()) focusByDefault();
        }
        ImGui::PopStyleVar(2);
        ImGui::PopStyleColor();
    }
    void drawButtons(Desktop& /*desktop*/) override {}

    std::vector<Choice> choices_;
};

}  // namespace

std::unique_ptr<Dialog> messageDialog(std::string title, std::string text, std::string details, std::string advice,
                                      std::vector<Choice> choices) {
    return std::make_unique<MessageDialog>(std::move(title), std::move(text), std::move(details), std::move(advice),
                                           std::move(choices));
}

std::unique_ptr<Dialog> menuDialog(std::string title, std::vector<Choice> choices) {
    return std::make_unique<MenuDialog>(std::move(title), std::move(choices));
}

}  // namespace softkey::host
