#include "host/inspector/inspector_pane.h"

#include <fmt/core.h>

#include <utility>

#include "host/inspector/number_field.h"
#include "vm/classfile/java_names.h"
#include "vm/value_path.h"

namespace softkey::host {

class InspectorPane::Contents {
public:
    Contents(Desktop& desktop, Run& run, inspector::LogReader readLog)
        : cheats(run), desktop_(desktop), run_(run), readLog_(std::move(readLog)) {}

    void draw(Phone& phone) {
        drawnAt = SDL_GetTicks64();
        if (const std::pair now(&phone, run_.session().loadCount()); std::exchange(phone_, now) != now) makeTabs();
        inspector::Subject subject{desktop_, run_, phone, phone.inspect().reflect(), cheats, chosenPath_};
        if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_FittingPolicyScroll)) return;
        for (const auto& [name, tab] : tabs_) {
            if (!ImGui::BeginTabItem(name)) continue;
            if (std::exchange(shownTab_, tab.get()) != tab.get() || drawnAt >= refreshAt_) refresh(*tab, subject);
            const bool offersChange = !chosenPath_.empty() && tab->listsNumbers();
            ImGui::BeginChild("tab", {0, offersChange ? -em(4) : 0});
            tab->draw(subject);
            ImGui::EndChild();
            if (offersChange) drawChosenNumber(subject);
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }

    ImFont* font() const { return desktop_.gui.small(); }

    KeptCheats cheats;
    Uint64 drawnAt = 0;

private:
    void makeTabs() {
        using namespace inspector;
        tabs_.clear();
        tabs_.emplace_back("Cheats", cheatsTab());
        tabs_.emplace_back("Classes", classesTab());
        tabs_.emplace_back("Objects", objectsTab());
        tabs_.emplace_back("Threads", threadsTab());
        tabs_.emplace_back("Images", imagesTab());
        tabs_.emplace_back("3D", scenesTab());
        tabs_.emplace_back("Records", recordsTab());
        tabs_.emplace_back("Log", logTab(readLog_));
        tabs_.emplace_back("Profile", profileTab());
        shownTab_ = nullptr;
        chosenPath_.clear();
    }

    void refresh(inspector::Tab& tab, inspector::Subject& subject) {
        constexpr Uint64 kRefreshMillis = 200;
        tab.refresh(subject);
        // A huge heap must not take more than a small part of the game's time.
        refreshAt_ = SDL_GetTicks64() + std::max(kRefreshMillis, 8 * (SDL_GetTicks64() - drawnAt));
    }

    void drawChosenNumber(inspector::Subject& subject) {
        const std::optional<vm::Variable> variable = vm::findValue(subject.look, chosenPath_);
        const char type = variable ? variable->type() : 'D';
        if (std::exchange(typedFor_, chosenPath_) != chosenPath_) typed_.clear();
        ImGui::Separator();
        const std::string path = inspector::fittedPath(chosenPath_, ImGui::GetContentRegionAvail().x - em(8));
        inspector::label(subject, fmt::format("{} = {}", path, inspector::currentValueAt(subject, chosenPath_)),
                         kAccent);
        if (const std::string refusal = cheats.whyNot(); !refusal.empty())
            return inspector::label(subject, refusal, kFaintInk);

        // With nothing typed, the buttons take the number as it is.
        const std::string present = variable ? variable->read().text() : "";
        const bool isEntered = inspector::numberField("##number", typed_, present.c_str(), em(7));
        const std::optional<std::string> text = inspector::typedNumber(typed_.empty() ? present : typed_);
        const std::optional<vm::Value> value = vm::Value::parse(type, text.value_or(""));
        const Cheat cheat{"", chosenPath_, value ? value->text() : ""};
        const Game& game = *subject.phone.setup().game;
        ImGui::BeginDisabled(!value);
        ImGui::SameLine();
        if ((ImGui::Button("Set") || isEntered) && value)
            cheats.setOnce(subject.phone.number(), cheat.path, cheat.value);
        ImGui::SameLine();
        if (primaryButton("Freeze")) cheats.keep(game, {cheat.name, cheat.path, cheat.value, true});
        ImGui::SameLine();
        if (ImGui::Button("Keep for later")) cheats.keep(game, cheat);
        ImGui::EndDisabled();
        const std::optional<vm::Value> asTyped = vm::Value::parse('D', text.value_or(""));
        if (!value || !asTyped || value->isFloating() || value->number() == asTyped->number()) return;
        ImGui::SameLine();
        inspector::label(subject, fmt::format("The nearest {} is {}", vm::javaTypeName({&type, 1}), cheat.value),
                         kFaintInk);
    }

    Desktop& desktop_;
    Run& run_;
    inspector::LogReader readLog_;
    // The tabs hold the classes of this phone, which a load replaces.
    std::pair<Phone*, uint64_t> phone_{};
    std::vector<std::pair<const char*, std::unique_ptr<inspector::Tab>>> tabs_;
    const inspector::Tab* shownTab_ = nullptr;
    Uint64 refreshAt_ = 0;
    std::string chosenPath_;
    std::string typed_;
    std::string typedFor_;
};

InspectorPane::InspectorPane(Desktop& desktop, Run& run, std::function<std::vector<std::string>()> readLog)
    : contents_(std::make_unique<Contents>(desktop, run, std::move(readLog))) {}

InspectorPane::~InspectorPane() = default;

bool InspectorPane::isTyping() const {
    return isOpen_ && ImGui::GetIO().WantTextInput;
}

void InspectorPane::applyCheats() {
    contents_->cheats.apply();
}

bool InspectorPane::hasNews() const {
    return isOpen_ && SDL_GetTicks64() >= contents_->drawnAt + (isTyping() ? 30 : 200);
}

void InspectorPane::draw(Phone& phone, float top) {
    if (!isOpen_) return;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(em(kWidthInEms), display.x);
    ImGui::PushFont(contents_->font());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.5F)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), em(0.25F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.4F)});
    ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, em(0.8F));
    ImGui::PushStyleColor(ImGuiCol_TableHeaderBg, kRaised);
    ImGui::PushStyleColor(ImGuiCol_TableRowBgAlt, IM_COL32(255, 255, 255, 6));
    beginPane("inspector", {display.x - width, top}, {width, display.y - top}, kPanel, ImGuiWindowFlags_NoScrollbar);
    contents_->draw(phone);
    ImGui::End();
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar(4);
    ImGui::PopFont();
}

}  // namespace softkey::host
