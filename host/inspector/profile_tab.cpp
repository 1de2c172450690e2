#include <fmt/core.h>

#include "base/os/files.h"
#include "host/inspector/tab.h"
#include "vm/profile.h"

namespace softkey::host::inspector {
namespace {

class ProfileTab : public Tab {
    using MethodTime = vm::Profile::MethodTime;

    void refresh(Subject& subject) override {
        if (subject.run.profile()) profile_ = subject.run.profile();
        if (!profile_) return;
        methods_ = profile_->methods();
        whole_ = Time(0);
        for (const MethodTime& method : methods_) whole_ += method.own;
        if (sortsByTotal_) std::ranges::stable_sort(methods_, std::greater(), &MethodTime::total);
    }

    void draw(Subject& subject) override {
        drawButtons(subject);
        if (!profile_) {
            return paragraph(
                "A profile shows which methods take the phone's time. Taking one does not change the game.", kFaintInk,
                subject.desktop.gui.small());
        }
        label(subject, fmt::format("The threads ran for {} ms of the phone's time.", toMillis(whole_)), kFaintInk);
        if (!beginTable("methods", {{"Method", 6}, {"Own", 1}, {"With calls", 1}})) return;
        forVisibleRows(methods_.size(), [&](size_t row) {
            leafRow(subject, row, methods_[row].name, shareOf(methods_[row].own));
            ImGui::TableNextColumn();
            label(subject, shareOf(methods_[row].total));
        });
        ImGui::EndTable();
    }

    void drawButtons(Subject& subject) {
        Run& run = subject.run;
        // With --profile it runs from start to end.
        ImGui::BeginDisabled(!run.options().profile.empty());
        if (primaryButton(run.profile() ? "Stop" : "Start"))
            run.setProfile(run.profile() ? nullptr : std::make_shared<vm::Profile>());
        ImGui::EndDisabled();
        if (!profile_) return;
        ImGui::SameLine();
        if (ImGui::Button("Save for a flame graph…")) {
            subject.desktop.open(
                fileDialog("Save the profile", FilePurpose::Save, "profile.folded",
                           [text = profile_->folded()](const std::string& path) { writeFile(path, text); }));
        }
        ImGui::SameLine();
        ImGui::Checkbox("Sort by time with calls", &sortsByTotal_);
    }

    std::string shareOf(Time time) const {
        return fmt::format("{:.1f}%", 100 * std::chrono::duration<double>(time) / std::max(whole_, Time(1)));
    }

    // It stays to be looked at after it has stopped.
    std::shared_ptr<vm::Profile> profile_;
    std::vector<MethodTime> methods_;
    Time whole_{0};
    bool sortsByTotal_ = false;
};

}  // namespace

std::unique_ptr<Tab> profileTab() {
    return std::make_unique<ProfileTab>();
}

}  // namespace softkey::host::inspector
