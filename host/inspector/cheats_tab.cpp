#include <fmt/core.h>

#include <cfloat>

#include "host/inspector/number_field.h"
#include "vm/value_search.h"

namespace softkey::host::inspector {
namespace {

class CheatsTab : public Tab {
    using Test = vm::ValueSearch::Test;
    static constexpr size_t kMostMatches = 500;

    bool listsNumbers() const override { return true; }

    void draw(Subject& subject) override {
        drawKept(subject);
        drawSearch(subject);
        if (matches_.empty() || !beginTable("matches", {{"Where", 5}, {"Now", 1.2F}, {"Last search", 1.2F}})) return;
        forVisibleRows(matches_.size(), [&](size_t row) {
            const vm::ValueSearch::Match& match = matches_[row];
            ImGui::TableNextRow();
            ImGui::TableNextColumn();
            const std::string name =
                fmt::format("{}###{}", fittedPath(match.path, ImGui::GetContentRegionAvail().x), row);
            if (ImGui::Selectable(name.c_str(), match.path == subject.chosenPath, ImGuiSelectableFlags_SpanAllColumns))
                subject.chosenPath = match.path;
            ImGui::TableNextColumn();
            label(subject, currentValueAt(subject, match.path));
            ImGui::TableNextColumn();
            label(subject, fmt::format("{:.10g}", match.number), kFaintInk);
        });
        ImGui::EndTable();
    }

    void drawKept(Subject& subject) {
        constexpr size_t kMostRowsInView = 6;
        const Game& game = *subject.phone.setup().game;
        std::vector<Cheat>& cheats = subject.cheats.of(game);
        if (cheats.empty()) return;
        const float row = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y;
        const float height = row * static_cast<float>(std::min(cheats.size(), kMostRowsInView) + 1);
        if (!beginTable("kept", {{"Frozen", 0.8F}, {"Cheat", 3}, {"Now", 1.2F}, {"Value", 1.4F}, {"", 1.8F}}, height))
            return;
        bool isChanged = false;
        for (size_t index = 0; index < cheats.size(); ++index) {
            ImGui::PushID(cheats[index].path.c_str());
            isChanged |= drawCheat(subject, cheats[index]);
            ImGui::SameLine();
            if (ImGui::Button("Remove")) {
                cheats.erase(cheats.begin() + static_cast<ptrdiff_t>(index--));
                isChanged = true;
            }
            ImGui::PopID();
        }
        ImGui::EndTable();
        if (isChanged) subject.cheats.save(game);
        ImGui::Separator();
    }

    // Says whether it was changed.
    bool drawCheat(Subject& subject, Cheat& cheat) {
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        bool isChanged = ImGui::Checkbox("##frozen", &cheat.isFrozen);
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
        subject.desktop.gui.glyphsFor(cheat.name);
        textField("##name", cheat.name, fittedPath(cheat.path, ImGui::GetContentRegionAvail().x - em(1)).c_str());
        isChanged |= ImGui::IsItemDeactivatedAfterEdit();
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", cheat.path.c_str());
        ImGui::TableNextColumn();
        label(subject, currentValueAt(subject, cheat.path));
        ImGui::TableNextColumn();
        // Half a number must not reach the game.
        std::string& typed = typedValues_.try_emplace(cheat.path, cheat.value).first->second;
        numberField("##value", typed, "", -FLT_MIN);
        if (ImGui::IsItemDeactivatedAfterEdit()) {
            cheat.value = typedNumber(typed).value_or(cheat.value);
            isChanged = true;
        }
        if (!ImGui::IsItemActive()) typed = cheat.value;
        ImGui::TableNextColumn();
        ImGui::BeginDisabled(!subject.cheats.whyNot().empty());
        if (ImGui::Button("Set")) subject.cheats.setOnce(subject.phone.number(), cheat.path, cheat.value);
        ImGui::EndDisabled();
        return isChanged;
    }

    void drawSearch(Subject& subject) {
        paragraph(advice(), kFaintInk, subject.desktop.gui.small());
        const bool isEntered = numberField("##wanted", wanted_, "Such as 3", em(7));
        const std::optional<vm::Value> wanted = vm::Value::parse('D', typedNumber(wanted_).value_or(""));
        ImGui::SameLine();
        ImGui::BeginDisabled(!wanted);
        if ((primaryButton("Find") || isEntered) && wanted) narrow(subject, Test::Equals, wanted->number());
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (!search_.hasBegun()) {
            if (ImGui::Button("It shows no number")) narrow(subject, Test::Any);
            return;
        }
        constexpr std::pair<const char*, Test> kComparisons[] = {{"Less", Test::Decreased},
                                                                 {"More", Test::Increased},
                                                                 {"Same", Test::Unchanged},
                                                                 {"Changed", Test::Changed}};
        for (const auto& [name, test] : kComparisons) {
            if (ImGui::Button(name)) narrow(subject, test);
            ImGui::SameLine();
        }
        ImGui::BeginDisabled(!previous_);
        if (ImGui::Button("Undo") && previous_) {
            search_ = std::move(*previous_);
            previous_.reset();
            matches_ = search_.matches(subject.look, kMostMatches);
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
        if (!ImGui::Button("New search")) return;
        search_ = {};
        matches_.clear();
    }

    std::string advice() const {
        if (!search_.hasBegun())
            return "To find where the game keeps its lives or its money, type the number that it shows.";
        const size_t count = search_.count();
        if (count == 0) return "No place is left. Undo that step, or start anew and go by Less and More.";
        if (count == 1) return "One place is left. Click it to set it or to freeze it.";
        return fmt::format(
            "{} places are left{}. Play until the number changes and search again, or click one to try it.", count,
            search_.isPartial() ? ", of only the first 8 million" : "");
    }

    void narrow(Subject& subject, Test test, double wanted = 0) {
        previous_ = search_;
        search_.narrow(subject.look, test, wanted);
        matches_ = search_.matches(subject.look, kMostMatches);
        if (matches_.size() == 1) subject.chosenPath = matches_.front().path;
        wanted_.clear();
    }

    vm::ValueSearch search_;
    std::optional<vm::ValueSearch> previous_;
    std::vector<vm::ValueSearch::Match> matches_;
    std::string wanted_;
    // By path.
    std::map<std::string, std::string> typedValues_;
};

}  // namespace

std::unique_ptr<Tab> cheatsTab() {
    return std::make_unique<CheatsTab>();
}

}  // namespace softkey::host::inspector
